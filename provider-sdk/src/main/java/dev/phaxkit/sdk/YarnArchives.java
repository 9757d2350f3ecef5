package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the packages that Yarn's Plug'n'Play loads from its global cache. It names each by a
 * relative path, which leads nowhere from a copy of the project.
 */
final class YarnArchives {
  private static final Pattern LOCATION =
      Pattern.compile("\"packageLocation\": \"(\\.\\./[^\"]*?\\.zip)/");

  private YarnArchives() {}

  /** List the archives outside a tree, for the project around its current directory. */
  static Set<Path> outside(WorkTree tree) throws IOException {
    Set<Path> archives = new TreeSet<>();
    for (Path folder = tree.directory();
        folder != null && folder.startsWith(tree.root());
        folder = folder.getParent()) {
      for (String name : List.of(".pnp.cjs", ".pnp.data.json")) {
        Path file = folder.resolve(name);
        if (Files.isRegularFile(file)) {
          LOCATION
              .matcher(new String(Files.readAllBytes(file), UTF_8))
              .results()
              .map(location -> file.resolveSibling(location.group(1)).normalize())
              .filter(archive -> !archive.startsWith(tree.root()) && Files.isRegularFile(archive))
              .forEach(archives::add);
        }
      }
    }
    return archives;
  }
}
