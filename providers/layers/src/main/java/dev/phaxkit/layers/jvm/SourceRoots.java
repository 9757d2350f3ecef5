package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * A tree's source files, sorted by what they are for.
 *
 * @param all every folder of sources, tests included
 * @param skipped each file that is neither production code nor a test, with the reason
 */
record SourceRoots(
    List<SourceFolder> all, List<SourceFolder> production, Map<String, String> skipped) {
  private static final Set<String> USUAL_ROOTS =
      Set.of("src/", "java/", "kotlin/", "src/main/", "src/java/", "src/kotlin/");

  static SourceRoots find(Tree tree, Builds builds, List<String> sources) {
    Map<String, List<String>> byFolder = new TreeMap<>();
    for (String file : sources) {
      byFolder.computeIfAbsent(Tree.parent(file), unused -> new ArrayList<>()).add(file);
    }
    boolean isAndroid = !tree.named("AndroidManifest.xml").isEmpty();
    SourceRoots found = new SourceRoots(new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
    Set<String> standardModules = new HashSet<>();
    Map<SourceFolder, String> unusual = new LinkedHashMap<>();
    byFolder.forEach(
        (path, files) -> {
          String module = Tree.prefix(builds.around(path));
          Optional<Map.Entry<String, RootKind>> declared = builds.declaredRoot(path);
          SourceFolder folder =
              SourceFolder.locate(tree, files, module, declared.map(d -> Tree.prefix(d.getKey())));
          String root = folder.root().substring(module.length());
          RootKind kind = RootKind.of(Tree.names(root));
          String set = folder.sourceSet().orElse("");
          // An Android build may declare its flavors in a plugin, and "demo" is a usual one.
          if ((kind == RootKind.SAMPLE && isAndroid && root.startsWith("src/demo/"))
              || isFlavor(root, set, builds.in(builds.around(path)))) {
            kind = RootKind.PRODUCTION;
          }
          // Tests may compile the main sources too, which are production code all the same.
          boolean isMain =
              kind == RootKind.PRODUCTION && (set.equals("main") || set.endsWith("Main"));
          if (declared.isPresent() && !isMain && !isSetBelow(declared.get().getKey(), folder)) {
            found.add(folder, declared.get().getValue());
          } else if (kind == RootKind.PRODUCTION && isUnusual(root, folder)) {
            unusual.put(folder, module);
          } else {
            found.add(folder, kind);
          }
          if (kind == RootKind.PRODUCTION && folder.hasClasses() && set.equals("main")) {
            standardModules.add(module);
          }
        });
    // Beside src/main/java, a source file elsewhere is a script or a sample.
    unusual.forEach(
        (folder, module) ->
            found.add(
                folder, standardModules.contains(module) ? RootKind.SAMPLE : RootKind.PRODUCTION));
    return found;
  }

  private static boolean isFlavor(String root, String set, BuildFile build) {
    return build.flavors().contains(set)
        && !set.equals("test")
        && root.startsWith("src/" + set + "/");
  }

  // A build that declares "src" may still keep its tests in src/test/java.
  private static boolean isSetBelow(String declared, SourceFolder folder) {
    return folder.sourceSet().isPresent()
        && folder.root().length() > Tree.prefix(declared).length();
  }

  private static boolean isUnusual(String root, SourceFolder folder) {
    return folder.sourceSet().isEmpty()
        && (folder.names().isEmpty() || !USUAL_ROOTS.contains(root));
  }

  private void add(SourceFolder folder, RootKind kind) {
    all.add(folder);
    if (kind == RootKind.PRODUCTION) {
      production.add(folder);
    }
    kind.reason().ifPresent(reason -> folder.files().forEach(file -> skipped.put(file, reason)));
  }
}
