package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The Maven modules and Gradle projects of a tree, the one at its root included. */
final class Builds {
  private static final BuildFile NOTHING =
      new BuildFile(Optional.empty(), Optional.empty(), List.of(), List.of());

  private final NavigableMap<String, BuildFile> byFolder = new TreeMap<>();
  private final Set<String> mavenFolders = new HashSet<>();
  private final Map<String, RootKind> declaredRoots = new HashMap<>();

  Builds(Tree tree) {
    Set<String> listed = new HashSet<>();
    Map<String, String> gradleNames = new HashMap<>();
    // Outer folders go first, since they list the modules inside them.
    List<String> files =
        tree.files().stream()
            .filter(Builds::isBuildFile)
            .sorted(
                Comparator.comparingInt((String file) -> Tree.parent(file).length())
                    .thenComparing(file -> !Tree.name(file).equals("pom.xml"))
                    .thenComparing(GradleSettings::isSettings))
            .toList();
    for (String file : files) {
      String folder = Tree.parent(file);
      if (!listed.contains(folder) && isSample(folder)) {
        continue;
      }
      if (Tree.name(file).equals("pom.xml")) {
        Pom pom = new Pom(tree, folder);
        listed.addAll(pom.modules());
        mavenFolders.add(folder);
        add(folder, pom.build());
      } else if (GradleSettings.isSettings(file)) {
        GradleSettings settings = GradleSettings.read(tree, file);
        listed.addAll(settings.projects().keySet());
        gradleNames.putAll(settings.projects());
        settings.rootName().ifPresent(name -> gradleNames.put(folder, name));
        byFolder.putIfAbsent(folder, NOTHING);
      } else {
        add(folder, GradleScript.read(tree, file));
      }
    }
    gradleNames.forEach(
        (folder, name) -> {
          BuildFile build = byFolder.getOrDefault(folder, NOTHING);
          if (folder.isEmpty() || !tree.under(folder).isEmpty()) {
            byFolder.put(
                folder,
                new BuildFile(
                    build.name().or(() -> Optional.of(Words.line(name.replaceFirst("^:", "")))),
                    build.description(),
                    build.mainRoots(),
                    build.testRoots()));
          }
        });
  }

  static boolean isBuildFile(String file) {
    return Tree.name(file).equals("pom.xml")
        || GradleSettings.isSettings(file)
        || GradleScript.isBuildScript(file);
  }

  /** Return the folders of all the builds. The root's is the empty path. */
  NavigableSet<String> folders() {
    return byFolder.navigableKeySet();
  }

  BuildFile in(String folder) {
    return byFolder.getOrDefault(folder, NOTHING);
  }

  boolean isMaven(String folder) {
    return mavenFolders.contains(folder);
  }

  /** Return the innermost build at or around a folder, or the empty path if there is none. */
  String around(String folder) {
    String outer = folder;
    while (!outer.isEmpty() && !byFolder.containsKey(outer)) {
      outer = Tree.parent(outer);
    }
    return outer;
  }

  /** Return the innermost declared source root at or around a folder, within its module. */
  Optional<Map.Entry<String, RootKind>> declaredRoot(String folder) {
    for (String outer = folder; ; outer = Tree.parent(outer)) {
      RootKind kind = declaredRoots.get(outer);
      if (kind != null) {
        return Optional.of(Map.entry(outer, kind));
      }
      if (outer.isEmpty() || byFolder.containsKey(outer)) {
        return Optional.empty();
      }
    }
  }

  private void add(String folder, BuildFile build) {
    byFolder.putIfAbsent(folder, build);
    build.testRoots().forEach(root -> declaredRoots.putIfAbsent(root, RootKind.TEST));
    build.mainRoots().forEach(root -> declaredRoots.put(root, RootKind.PRODUCTION));
  }

  /** Tell whether a build file that nothing lists is another build's test data or output. */
  private boolean isSample(String folder) {
    String outer = around(folder);
    String below = folder.substring(outer.length()).replaceFirst("^/", "");
    return Tree.names(below).stream().anyMatch(RootKind::isForeign)
        || ("/" + below + "/").matches("(?s).*/src/(?:main|test|it|\\w+Test)/.+")
        || (byFolder.containsKey(outer) && below.matches("(?s)(?:src|target)/.*"));
  }
}
