package dev.phaxkit.phax.cli;

import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.agent.LoginCopy;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a command works with. The working tree and the config are looked up once, when asked for.
 */
final class Invocation {
  private final Path directory;
  private final Terminal terminal;
  private @Nullable Workspace workspace;
  private @Nullable Config config;

  Invocation(Path directory, Terminal terminal) {
    this.directory = directory;
    this.terminal = terminal;
  }

  Terminal terminal() {
    return terminal;
  }

  Workspace workspace() {
    if (workspace == null) {
      workspace = Workspace.locate(directory);
    }
    return workspace;
  }

  Config config() {
    if (config == null) {
      config = ConfigFiles.load(workspace());
      if (config.hasStateRoot()) {
        LoginCopy.removeAbandoned(config.stateRoot());
      }
    }
    return config;
  }

  Optional<DeclaredProvider> provider(HookSpec hook) {
    return DeclaredProvider.declared(config(), hook, workspace().root());
  }
}
