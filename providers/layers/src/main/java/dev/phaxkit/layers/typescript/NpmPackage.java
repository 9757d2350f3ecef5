package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a package.json says.
 *
 * @param entries the files that its older fields, such as {@code main}, name
 * @param dependencies the version or the path that it asks for, by each dependency's name
 * @param workspaces the patterns of its workspace's members
 */
record NpmPackage(
    String folder,
    Optional<String> name,
    Optional<String> description,
    List<String> entries,
    AliasTable exports,
    AliasTable imports,
    Map<String, String> dependencies,
    List<String> workspaces) {
  static final String FILE = "package.json";
  private static final List<String> ENTRY_FIELDS =
      List.of("types", "typings", "main", "module", "source");
  private static final List<String> DEPENDENCY_FIELDS =
      List.of("peerDependencies", "optionalDependencies", "devDependencies", "dependencies");

  static NpmPackage of(String folder, JsonValue json) {
    List<String> entries = new ArrayList<>();
    for (String field : ENTRY_FIELDS) {
      entries.addAll(JsonManifests.texts(json.get(field)));
    }
    Map<String, String> dependencies = new HashMap<>();
    for (String field : DEPENDENCY_FIELDS) {
      JsonValue table = json.get(field);
      for (String name : table.isObject() ? table.keys() : List.<String>of()) {
        dependencies.put(name, JsonManifests.text(table.get(name)).orElse(""));
      }
    }
    JsonValue workspaces = json.get("workspaces");
    return new NpmPackage(
        folder,
        JsonManifests.text(json.get("name")),
        JsonManifests.text(json.get("description")),
        entries,
        AliasTable.ofExports(json.get("exports")),
        new AliasTable(json.get("imports")),
        dependencies,
        JsonManifests.texts(workspaces.isObject() ? workspaces.get("packages") : workspaces));
  }

  String file() {
    return Tree.prefix(folder) + FILE;
  }
}
