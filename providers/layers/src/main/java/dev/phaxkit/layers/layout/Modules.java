package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The folders that hold a pom.xml, other than the root. */
final class Modules {
  private static final Set<String> NOT_MODULES = Set.of("src", "target", "node_modules");

  private final Tree tree;
  private final NavigableSet<String> folders = new TreeSet<>();

  Modules(Tree tree) {
    this.tree = tree;
    for (String file : tree.files()) {
      if (file.endsWith("/pom.xml")
          && Stream.of(file.split("/", -1))
              .noneMatch(name -> NOT_MODULES.contains(name) || name.startsWith("."))) {
        folders.add(Tree.parent(file));
      }
    }
    // A lone backend/pom.xml is a single-module project in a folder.
    if (folders.size() == 1 && !tree.files().contains("pom.xml")) {
      folders.clear();
    }
  }

  /** Return the innermost module around a path, or the empty path if there is none. */
  String owner(String path) {
    String folder = Tree.parent(path);
    while (!folder.isEmpty() && !folders.contains(folder)) {
      folder = Tree.parent(folder);
    }
    return folder;
  }

  List<Part> parts(Ids ids) {
    List<Part> parts = new ArrayList<>();
    for (String folder : folders) {
      boolean aggregates = !folders.subSet(folder + "/", folder + "0").isEmpty();
      if (!aggregates || !tree.under(folder + "/src").isEmpty()) {
        Pom pom = Pom.read(tree, folder + "/pom.xml");
        String glob = Layout.literal(folder);
        parts.add(
            new Part(
                ids.take(folder, folder),
                pom.artifactId().orElse(Words.line(folder)),
                pom.description().orElse("The Maven module in " + Words.line(folder) + "."),
                aggregates ? List.of(glob + "/*", glob + "/src/**") : List.of(glob + "/**")));
      }
    }
    return parts;
  }
}
