package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a repository shows of itself, with no configuration.
 *
 * @param parts its Maven modules, then the top packages of the sources outside any module
 * @param sources the production Java files
 */
public record Layout(Optional<String> name, List<Part> parts, List<String> sources) {
  public static Layout of(Tree tree) {
    Modules modules = new Modules(tree);
    List<SourceFolder> folders = SourceFolder.find(tree, modules);
    Ids ids = new Ids();
    List<Part> parts = new ArrayList<>(modules.parts(ids));
    parts.addAll(
        Packages.parts(
            tree,
            folders.stream()
                .filter(folder -> modules.owner(folder.files().get(0)).isEmpty())
                .toList(),
            ids));
    return new Layout(
        tree.files().contains("pom.xml")
            ? Pom.read(tree, "pom.xml").artifactId()
            : Optional.empty(),
        parts,
        folders.stream().flatMap(folder -> folder.files().stream()).sorted().toList());
  }

  /** Write a path as a glob. Globs have no escapes, so an awkward character becomes a wildcard. */
  static String literal(String path) {
    StringBuilder glob = new StringBuilder();
    path.codePoints()
        .forEach(
            c ->
                glob.appendCodePoint(
                    "*{}\\`".indexOf(c) >= 0 || Character.isISOControl(c) ? '?' : c));
    return glob.toString();
  }
}
