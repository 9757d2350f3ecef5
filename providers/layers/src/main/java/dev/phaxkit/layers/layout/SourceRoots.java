package dev.phaxkit.layers.layout;

import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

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

  static SourceRoots find(Tree tree, Builds builds) {
    Map<String, List<String>> byFolder =
        tree.files().stream()
            .filter(file -> JvmLanguage.of(file).isPresent())
            .collect(groupingBy(Tree::parent, TreeMap::new, Collectors.toList()));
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
          if (declared.isPresent() && !isSetBelow(declared.get().getKey(), folder)) {
            found.add(folder, declared.get().getValue());
          } else if (kind == RootKind.PRODUCTION && isUnusual(root, folder)) {
            unusual.put(folder, module);
          } else {
            found.add(folder, kind);
          }
          if (kind == RootKind.PRODUCTION
              && folder.hasClasses()
              && folder.sourceSet().equals(Optional.of("main"))) {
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
