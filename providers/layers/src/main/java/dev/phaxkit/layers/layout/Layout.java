package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a repository shows of itself, with no configuration. */
public final class Layout {
  private final Tree tree;
  private final Builds builds;
  private final SourceRoots roots;
  private final List<String> sources;

  public Layout(Tree tree) {
    this.tree = tree;
    this.builds = new Builds(tree);
    this.roots = SourceRoots.find(tree, builds);
    this.sources =
        roots.production().stream().flatMap(folder -> folder.files().stream()).sorted().toList();
  }

  /** Tell whether a file bears on the layout: whether it is a source or a build file. */
  public static boolean reads(String file) {
    return JvmLanguage.of(file).isPresent() || Builds.isBuildFile(file);
  }

  /** Tell whether a source belongs in a part. Build logic and descriptors need none. */
  public static boolean needsPart(String file) {
    return !Modules.isBuildLogic(file) && !JvmLanguage.isDescriptor(file);
  }

  /** Return the name of the build at the root. */
  public Optional<String> name() {
    return builds.in("").name();
  }

  /** Find its modules, and then the top packages of the sources outside any module. */
  public List<Part> parts() {
    Modules modules = Modules.of(tree, builds);
    Ids ids = new Ids();
    List<Part> parts = new ArrayList<>(modules.parts(ids, roots.production()));
    List<SourceFolder> outside =
        roots.production().stream()
            .filter(folder -> modules.owner(folder.files().get(0)).isEmpty())
            .filter(folder -> !Modules.isBuildLogic(folder.root()))
            .toList();
    parts.addAll(Packages.parts(tree, outside, ids));
    return parts;
  }

  /** Find the parts that phax-layers found before it knew Gradle and Kotlin. */
  public List<Part> formerParts() {
    return FormerLayout.parts(tree, builds, roots.all());
  }

  /** Return the production sources, in every JVM language. */
  public List<String> sources() {
    return sources;
  }

  /** Return each source that is neither production code nor a test, with the reason. */
  public Map<String, String> skipped() {
    return roots.skipped();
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
