package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Find the aliases that hold in a folder, from the nearest tsconfig.json and what that extends. */
final class TsConfigs {
  /**
   * The options that bear on resolving. Each folder starts at the tree's root.
   *
   * @param pathsFolder the folder of the file that sets the paths
   * @param folder the folder of the file that was asked for, which {@code ${configDir}} stands for
   */
  record Options(AliasTable paths, String pathsFolder, @Nullable String baseUrl, String folder) {
    /** Return the place of one of the paths' targets. */
    Optional<String> locate(String target) {
      return place(baseUrl == null ? pathsFolder : base().orElse(pathsFolder), target);
    }

    Optional<String> base() {
      return baseUrl == null ? Optional.empty() : place("", baseUrl);
    }

    private Optional<String> place(String from, String path) {
      return path.startsWith(CONFIG_DIR)
          ? Tree.resolve(folder, "." + path.substring(CONFIG_DIR.length()))
          : Tree.resolve(from, path);
    }
  }

  /** What one file sets. Its base URL starts at the tree's root, or at {@code ${configDir}}. */
  private record OneFile(
      List<String> extended,
      List<String> references,
      @Nullable AliasTable paths,
      @Nullable String baseUrl) {}

  private static final String CONFIG_DIR = "${configDir}";
  private static final int MAX_FILES_IN_A_CHAIN = 100;

  private final Tree tree;
  private final JsonManifests json;
  private final BiFunction<String, String, List<String>> inPackage;
  private final Map<String, OneFile> files = new ConcurrentHashMap<>();

  /**
   * @param inPackage gives the places that a name such as {@code @acme/config/base.json} may have,
   *     as seen from a folder
   */
  TsConfigs(Tree tree, JsonManifests json, BiFunction<String, String, List<String>> inPackage) {
    this.tree = tree;
    this.json = json;
    this.inPackage = inPackage;
  }

  /** Tell whether a folder has a config of its own. */
  boolean startIn(String folder) {
    return configIn(folder) != null;
  }

  private @Nullable String configIn(String folder) {
    String prefix = Tree.prefix(folder);
    String file = prefix + (tree.has(prefix + "tsconfig.json") ? "tsconfig.json" : "jsconfig.json");
    return tree.has(file) ? file : null;
  }

  /**
   * Return the options of the nearest config, and then of those beside it that it refers to. Many
   * projects keep their aliases in such a file, as in {@code tsconfig.app.json}.
   */
  List<Options> around(String folder) {
    String file = configIn(folder);
    if (file == null) {
      return folder.isEmpty() ? List.of() : around(Tree.parent(folder));
    }
    List<String> configs = new ArrayList<>(List.of(file));
    for (String reference : read(file).references()) {
      String path = Tree.resolve(folder, reference).orElse("");
      if (tree.has(path) && Tree.parent(path).equals(folder)) {
        configs.add(path);
      }
    }
    List<Options> all = new ArrayList<>();
    for (String config : configs) {
      Options options =
          inherit(new Options(AliasTable.EMPTY, "", null, folder), config, new ArrayList<>());
      if (options.paths() != AliasTable.EMPTY || options.baseUrl() != null) {
        all.add(options);
      }
    }
    return all;
  }

  private Options inherit(Options inherited, String file, List<String> seen) {
    if (seen.size() == MAX_FILES_IN_A_CHAIN) {
      return inherited;
    }
    seen.add(file);
    OneFile own = read(file);
    Options options = inherited;
    for (String name : own.extended()) {
      String extended = locate(Tree.parent(file), name);
      options = extended == null ? options : inherit(options, extended, seen);
    }
    AliasTable paths = own.paths();
    return new Options(
        paths == null ? options.paths() : paths,
        paths == null ? options.pathsFolder() : Tree.parent(file),
        own.baseUrl() == null ? options.baseUrl() : own.baseUrl(),
        options.folder());
  }

  private @Nullable String locate(String folder, String name) {
    List<String> places =
        name.startsWith(".")
            ? List.of(Tree.resolve(folder, name).orElse(""))
            : inPackage.apply(folder, name);
    for (String place : places) {
      for (String file : List.of(place, place + ".json", place + "/tsconfig.json")) {
        if (file.endsWith(".json") && tree.has(file)) {
          return file;
        }
      }
    }
    return null;
  }

  private OneFile read(String file) {
    OneFile read = files.get(file);
    if (read == null) {
      read = json.read(file, config -> parse(Tree.parent(file), config));
      files.put(file, read);
    }
    return read;
  }

  private static OneFile parse(String folder, JsonValue config) {
    JsonValue options = config.get("compilerOptions");
    String baseUrl = options.get("baseUrl").isText() ? options.get("baseUrl").text() : null;
    return new OneFile(
        JsonManifests.texts(config.get("extends")),
        JsonManifests.texts(config.get("references")),
        options.get("paths").isPresent() ? new AliasTable(options.get("paths")) : null,
        baseUrl == null || baseUrl.startsWith(CONFIG_DIR)
            ? baseUrl
            : Tree.resolve(folder, baseUrl).orElse(null));
  }
}
