package dev.phaxkit.phax.cli;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.ConfigFiles;
import dev.phaxkit.phax.config.HookKey;
import dev.phaxkit.phax.provider.Provider;
import dev.phaxkit.phax.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a command works with. The working tree and the config are looked up once, when asked for.
 */
final class Session {
  private final Path directory;
  private final Terminal terminal;
  private @Nullable Workspace workspace;
  private @Nullable Config config;

  Session(Path directory, Terminal terminal) {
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
    }
    return config;
  }

  Optional<Provider> provider(HookKey hook) {
    return Provider.declared(config(), hook, workspace().root());
  }
}
