package dev.phaxkit.layers.jvm;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The Maven modules and Gradle projects of a tree, the one at its root included. */
final class Builds {
  private final NavigableMap<String, BuildFile> byFolder = new TreeMap<>();
  private final List<Gap> broken = new ArrayList<>();
  private final Set<String> mavenFolders = new HashSet<>();
  private final Map<String, RootKind> declaredRoots = new HashMap<>();
  private final Map<String, Map<String, Integer>> distances = new ConcurrentHashMap<>();

  Builds(Tree tree, List<String> buildFiles) {
    Set<String> listed = new HashSet<>();
    Map<String, String> gradleNames = new HashMap<>();
    // Outer folders go first, since they list the modules inside them.
    List<String> files = new ArrayList<>(buildFiles);
    files.sort((a, b) -> rank(a) - rank(b));
    for (String file : files) {
      String folder = Tree.parent(file);
      if (!listed.contains(folder) && isSample(folder)) {
        continue;
      }
      if (Tree.name(file).equals("pom.xml")) {
        Pom pom = new Pom(tree, folder);
        listed.addAll(pom.modules());
        mavenFolders.add(folder);
        if (pom.isBroken()) {
          broken.add(Gap.brokenManifest(file, "it is not valid XML"));
        }
        add(folder, pom.build());
      } else if (GradleSettings.isSettings(file)) {
        GradleSettings settings = GradleSettings.read(tree, file);
        listed.addAll(settings.projects().keySet());
        gradleNames.putAll(settings.projects());
        settings.rootName().ifPresent(name -> gradleNames.put(folder, name));
        byFolder.putIfAbsent(folder, BuildFile.NOTHING);
      } else {
        add(folder, GradleScript.read(tree, file));
      }
    }
    gradleNames.forEach(
        (folder, name) -> {
          BuildFile build = byFolder.getOrDefault(folder, BuildFile.NOTHING);
          if (folder.isEmpty() || !tree.under(folder).isEmpty()) {
            byFolder.put(
                folder, build.orNamed(Words.line(name.substring(name.startsWith(":") ? 1 : 0))));
          }
        });
  }

  /** Within a folder, a pom goes first and a settings script last. */
  private static int rank(String file) {
    int kind = Tree.name(file).equals("pom.xml") ? 0 : GradleSettings.isSettings(file) ? 2 : 1;
    return 3 * Tree.parent(file).length() + kind;
  }

  static List<String> filesIn(Tree tree) {
    List<String> files = new ArrayList<>(tree.named("pom.xml"));
    for (String script : tree.withExtensions(List.of("gradle", "kts"))) {
      if (isBuildFile(script)) {
        files.add(script);
      }
    }
    Collections.sort(files);
    return files;
  }

  static boolean isBuildFile(String file) {
    return Tree.name(file).equals("pom.xml")
        || GradleSettings.isSettings(file)
        || GradleScript.isBuildScript(file);
  }

  /** Follow a path that a build file gives, unless it holds a variable. */
  static Optional<String> resolve(String folder, String path) {
    return path.contains("$") ? Optional.empty() : Tree.resolve(folder, path);
  }

  /** Return the folders of all the builds. The root's is the empty path. */
  NavigableSet<String> folders() {
    return byFolder.navigableKeySet();
  }

  BuildFile in(String folder) {
    return byFolder.getOrDefault(folder, BuildFile.NOTHING);
  }

  /** Return the build files that could not be read to their end. */
  List<Gap> broken() {
    return broken;
  }

  boolean isMaven(String folder) {
    return mavenFolders.contains(folder);
  }

  /** Return the innermost build at or around a folder, or the empty path if there is none. */
  String around(String folder) {
    return Tree.innermost(byFolder.keySet(), folder);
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

  /**
   * Of the files that declare one name, keep those in the modules that are nearest to a user's: its
   * own, those that its build depends on, and then theirs. All are kept if it reaches none.
   */
  List<String> nearest(String user, List<String> files) {
    Map<String, Integer> steps = distances.computeIfAbsent(around(user), this::distancesFrom);
    Map<Integer, List<String>> bySteps =
        files.stream()
            .collect(groupingBy(file -> steps.getOrDefault(around(file), Integer.MAX_VALUE)));
    return requireNonNull(bySteps.get(Collections.min(bySteps.keySet())));
  }

  private Map<String, Integer> distancesFrom(String module) {
    Map<String, String> byName = new HashMap<>();
    byFolder.forEach((folder, build) -> byName.put(plain(build.name().orElse(folder)), folder));
    Map<String, Integer> steps = new HashMap<>(Map.of(module, 0));
    Deque<String> next = new ArrayDeque<>(List.of(module));
    while (!next.isEmpty()) {
      String folder = next.remove();
      for (String dependency : in(folder).dependencies()) {
        String used = byName.get(plain(dependency));
        if (used != null && steps.putIfAbsent(used, steps.getOrDefault(folder, 0) + 1) == null) {
          next.add(used);
        }
      }
    }
    return steps;
  }

  // Gradle writes :core:data-test as projects.core.dataTest too.
  private static String plain(String name) {
    return name.replaceAll("[-_.:/]", "").toLowerCase(Locale.ROOT);
  }

  private void add(String folder, BuildFile build) {
    byFolder.putIfAbsent(folder, build);
    build.testRoots().forEach(root -> declaredRoots.putIfAbsent(root, RootKind.TEST));
    build.mainRoots().forEach(root -> declaredRoots.put(root, RootKind.PRODUCTION));
  }

  /** Tell whether a build file that nothing lists is another build's test data or output. */
  private boolean isSample(String folder) {
    if (folder.isEmpty()) {
      return false;
    }
    String outer = around(folder);
    String below = Tree.below(outer, folder);
    return Tree.names(below).stream().anyMatch(RootKind::isForeign)
        || ("/" + below + "/").matches("(?s).*/src/(?:main|test|it|\\w+Test)/.+")
        || (byFolder.containsKey(outer) && below.matches("(?s)(?:src|target)/.*"));
  }
}
