package dev.phaxkit.core.config;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.WorktreeOrigin;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Find and read the three layers. */
public final class ConfigFiles {
  public static final String PROJECT = "phax.json";
  public static final String LOCAL = "phax.local.json";
  private static final String USER = "~/.phax/config.json";

  private ConfigFiles() {}

  public static Config load(Workspace workspace) {
    // Not user.home, which the JVM takes from the password database whatever HOME says.
    String home = System.getenv("HOME");
    return load(workspace, home == null || home.isEmpty() ? null : Path.of(home));
  }

  public static Config load(Workspace workspace, @Nullable Path home) {
    Path folder = folder(workspace);
    List<ConfigLayer> layers = new ArrayList<>();
    addIfPresent(layers, folder.resolve(PROJECT), PROJECT);
    Path phaxHome = phaxHome(workspace).orElse(null);
    if (phaxHome != null) {
      addIfPresent(layers, phaxHome.resolve("config.json"), "$PHAX_HOME/config.json");
    } else if (home != null) {
      addIfPresent(layers, home.resolve(".phax/config.json"), USER);
    }
    addIfPresent(layers, folder.resolve(LOCAL), LOCAL);
    return new Config(layers, workspace.mainCheckout(), folder, new Config.Homes(home, phaxHome));
  }

  /** Return what a run that starts in a workspace records of it. */
  public static WorktreeOrigin origin(Workspace workspace) {
    return new WorktreeOrigin(workspace.root(), folder(workspace), phaxHome(workspace));
  }

  /**
   * Return the folder that replaces ~/.phax. Within a run, it is the one that the run started with.
   */
  private static Optional<Path> phaxHome(Workspace workspace) {
    if (workspace.origin().isPresent()) {
      return workspace.origin().get().phaxHome();
    }
    String value = System.getenv("PHAX_HOME");
    if (value == null) {
      return Optional.empty();
    }
    Path path = Path.of(value);
    if (!path.isAbsolute() || !Files.isDirectory(path)) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          "PHAX_HOME must be the absolute path of a folder that exists, and is "
              + Text.quote(value));
    }
    return Optional.of(path.normalize());
  }

  /**
   * Return the folder of the nearest phax.json in the main checkout, or else its root. Within a
   * run, it is the folder that the run started from.
   */
  public static Path folder(Workspace workspace) {
    if (workspace.origin().isPresent()) {
      return workspace.origin().get().configFolder();
    }
    Path top = workspace.mainCheckout();
    Path folder = top.resolve(workspace.root().relativize(workspace.directory())).normalize();
    for (; folder != null && folder.startsWith(top); folder = folder.getParent()) {
      if (isPresent(folder.resolve(PROJECT))) {
        return folder;
      }
    }
    return top;
  }

  private static void addIfPresent(List<ConfigLayer> layers, Path file, String name) {
    if (isPresent(file)) {
      layers.add(LayerReader.read(UserFiles.read(file, name), name));
    }
  }

  // A dangling symlink counts, so that it is reported instead of silently skipped.
  private static boolean isPresent(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }
}
