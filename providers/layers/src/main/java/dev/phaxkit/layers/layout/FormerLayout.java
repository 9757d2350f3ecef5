package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Find parts as the first release did, which knew only Maven and Java. Rules files name those
 * parts, so nothing here may change.
 */
final class FormerLayout {
  private static final Set<String> NOT_MODULES = Set.of("src", "target", "node_modules");
  private static final Pattern MAIN = Pattern.compile("(?s)(.*?/|)src/main/java[\\w-]*/");
  private static final Pattern OTHER_SET =
      Pattern.compile("(?:^|/)src/(?:main/|test/|it/|[^/]+/java/)");
  private static final Pattern SKIPPED =
      Pattern.compile(
          "(?:^|/)(?:\\.[^/]*|target|build|out|generated(?:-sources)?|node_modules|tests?|resources)/");

  private FormerLayout() {}

  static List<Part> parts(Tree tree, Builds builds, List<SourceFolder> sources) {
    Modules modules =
        new Modules(
            tree,
            builds,
            tree.files().stream().filter(FormerLayout::isModule).map(Tree::parent).toList());
    List<SourceFolder> standard = new ArrayList<>();
    List<SourceFolder> bare = new ArrayList<>();
    for (SourceFolder folder : sources) {
      List<String> files = folder.files().stream().filter(SourceFolder::isJava).toList();
      if (files.isEmpty()
          || !modules.owner(files.get(0)).isEmpty()
          || SKIPPED.matcher(folder.root()).find()) {
        continue;
      }
      SourceFolder java = new SourceFolder(folder.root(), folder.names(), 0, files);
      Matcher main = MAIN.matcher(folder.root());
      if (main.matches() && !OTHER_SET.matcher(main.group(1)).find()) {
        standard.add(java);
      } else if (!OTHER_SET.matcher(files.get(0)).find()) {
        bare.add(java);
      }
    }
    Ids ids = new Ids();
    List<Part> parts = new ArrayList<>(modules.parts(ids, List.of()));
    parts.addAll(Packages.parts(tree, standard.isEmpty() ? bare : standard, ids));
    return parts;
  }

  private static boolean isModule(String file) {
    return Tree.name(file).equals("pom.xml")
        && Tree.names(file).stream()
            .noneMatch(name -> NOT_MODULES.contains(name) || name.startsWith("."));
  }
}
