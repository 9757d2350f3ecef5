package dev.phaxkit.phax.cli;

import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.agent.LoginCopy;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunStore;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.io.IOException;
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

  /** Tell whether a person is there: stdin, stdout and stderr are all a terminal. */
  @SuppressWarnings(
      "SystemConsoleNull") // The launcher's own test of stderr covers the JDKs on which it is never
  // null.
  static boolean hasTerminal() {
    return Boolean.getBoolean("phax.terminal") && System.console() != null;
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

  RunFolder run(String name) throws IOException {
    return new RunStore(config()).find(name, config().name());
  }

  Optional<DeclaredProvider> provider(HookSpec hook) {
    return DeclaredProvider.declared(config(), hook, workspace().root());
  }
}
