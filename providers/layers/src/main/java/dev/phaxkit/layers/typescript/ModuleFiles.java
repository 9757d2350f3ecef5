package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Find the file that a path in an import stands for. */
final class ModuleFiles {
  private static final List<String> ENDINGS =
      List.of(
          ".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json", ".vue",
          ".svelte");

  /** The sources that an import of compiled code may stand for, in the compiler's order. */
  private static final Map<String, List<String>> SOURCES =
      Map.of(
          "js", List.of(".ts", ".tsx", ".d.ts", ".js", ".jsx"),
          "jsx", List.of(".tsx", ".ts", ".d.ts", ".jsx", ".js"),
          "mjs", List.of(".mts", ".d.mts", ".mjs"),
          "cjs", List.of(".cts", ".d.cts", ".cjs"));

  private static final Pattern DOTS_AND_EXTENSION =
      Pattern.compile("^\\./|(?:\\.d)?\\.[cm]?[jt]sx?$");
  private static final int MAX_OUTPUT_FOLDERS = 3;

  private final Tree tree;
  private final Map<String, NpmPackage> packages;
  private final Map<String, Optional<String>> known = new ConcurrentHashMap<>();

  /**
   * @param packages every package.json, by its folder
   */
  ModuleFiles(Tree tree, Map<String, NpmPackage> packages) {
    this.tree = tree;
    this.packages = packages;
  }

  /** Return the file at a path, or the entry of the folder there. */
  @Nullable String at(String path) {
    Optional<String> found = known.get(path);
    if (found == null) {
      String file = file(path);
      found = Optional.ofNullable(file == null ? entryOf(path) : file);
      known.put(path, found);
    }
    return found.orElse(null);
  }

  @Nullable String entryOf(String folder) {
    NpmPackage manifest = packages.get(folder);
    for (String entry : manifest == null ? List.<String>of() : manifest.entries()) {
      String path = Tree.resolve(folder, entry).orElse("");
      String file = file(path);
      file = file == null ? index(path) : file;
      if (file != null) {
        return file;
      }
    }
    return index(folder);
  }

  /**
   * Return the source of a file that a package's build would write, such as {@code src/a.ts} for
   * {@code dist/esm/a.js}.
   *
   * @param output its path from the package's folder
   */
  @Nullable String sourceOf(String folder, String output) {
    String rest = DOTS_AND_EXTENSION.matcher(output).replaceAll("");
    for (int dropped = 0; dropped <= MAX_OUTPUT_FOLDERS; dropped++) {
      String file = at(Tree.resolve(folder, "src/" + rest).orElse(""));
      if (file == null && dropped > 0 && !rest.isEmpty()) {
        file = at(Tree.resolve(folder, rest).orElse(""));
      }
      if (file != null || !rest.contains("/")) {
        return file;
      }
      rest = rest.substring(rest.indexOf('/') + 1);
    }
    return null;
  }

  private @Nullable String file(String path) {
    String extension = Tree.extension(path);
    List<String> sources = SOURCES.get(extension);
    if (sources != null) {
      String source = first(path.substring(0, path.length() - extension.length() - 1), sources);
      if (source != null) {
        return source;
      }
    }
    return !extension.isEmpty() && tree.has(path) ? path : first(path, ENDINGS);
  }

  private @Nullable String index(String folder) {
    return first(Tree.prefix(folder) + "index", ENDINGS);
  }

  private @Nullable String first(String stem, List<String> endings) {
    for (int i = 0; i < endings.size(); i++) {
      String file = stem.concat(endings.get(i));
      if (tree.has(file)) {
        return file;
      }
    }
    return null;
  }
}
