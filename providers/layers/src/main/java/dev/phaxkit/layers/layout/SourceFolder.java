package dev.phaxkit.layers.layout;

import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.layers.source.Source;
import dev.phaxkit.layers.source.SourceReader;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of production sources.
 *
 * @param root a glob for its source root and the test roots beside it; empty or ending with a slash
 * @param names its package, as the folders below the root spell it
 */
record SourceFolder(String root, List<String> names, List<String> files) {
  private static final Pattern MAIN =
      Pattern.compile("(.*?/|)src/main/(java[\\w-]*)/(.*)", Pattern.DOTALL);
  private static final Pattern OTHER_SET =
      Pattern.compile("(?:^|/)src/(?:main/|test/|it/|[^/]+/java/)");
  private static final Set<String> SKIPPED =
      Set.of(
          "target",
          "build",
          "out",
          "generated",
          "generated-sources",
          "node_modules",
          "test",
          "tests",
          "resources");

  /** Find them all, leaving out tests, resources and generated code. */
  static List<SourceFolder> find(Tree tree, Modules modules) {
    Map<String, List<String>> byFolder =
        tree.files().stream()
            .filter(file -> file.endsWith(".java") && !Tree.name(file).equals("module-info.java"))
            .collect(groupingBy(Tree::parent, TreeMap::new, Collectors.toList()));
    List<SourceFolder> found = new ArrayList<>();
    Set<String> conventional = new HashSet<>();
    List<List<String>> bare = new ArrayList<>();
    byFolder.forEach(
        (folder, files) -> {
          Matcher main = MAIN.matcher(folder + "/");
          String owner = modules.owner(files.get(0));
          if (main.matches()
              && !OTHER_SET.matcher(main.group(1)).find()
              && isKept(main.group(1), owner)) {
            conventional.add(owner);
            found.add(
                new SourceFolder(
                    Layout.literal(main.group(1)) + "src/*/" + main.group(2) + "/",
                    names(main.group(3)),
                    files));
          } else if (!OTHER_SET.matcher(folder + "/").find()) {
            bare.add(files);
          }
        });
    // Beside src/main/java, a Java file elsewhere is a script or a sample.
    bare.removeIf(files -> conventional.contains(modules.owner(files.get(0))));
    List<Source> samples =
        SourceReader.read(tree, bare.stream().map(files -> files.get(0)).toList());
    for (int i = 0; i < bare.size(); i++) {
      String file = samples.get(i).file();
      String folder = file.substring(0, file.lastIndexOf('/') + 1);
      String packagePath = samples.get(i).packageName().replace('.', '/') + "/";
      String below = ("/" + folder).endsWith("/" + packagePath) ? packagePath : "";
      String root = folder.substring(0, folder.length() - below.length());
      if (isKept(root, modules.owner(file))) {
        found.add(new SourceFolder(Layout.literal(root), names(below), bare.get(i)));
      }
    }
    return found;
  }

  // Only the folders above the packages count, since a package may well be called build.
  private static boolean isKept(String root, String module) {
    return names(root.substring(Math.min(module.length(), root.length()))).stream()
        .noneMatch(name -> SKIPPED.contains(name) || name.startsWith("."));
  }

  private static List<String> names(String path) {
    return Stream.of(path.split("/", -1)).filter(name -> !name.isEmpty()).toList();
  }

  boolean hasClasses() {
    return files.stream().anyMatch(file -> !Tree.name(file).equals("package-info.java"));
  }
}
