package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/** The Maven modules and Gradle projects that are parts. The build at the root is never one. */
final class Modules {
  /** The folder of a Gradle build's own plugins, which are not part of the product. */
  private static final String BUILD_LOGIC = "buildSrc";

  private final Tree tree;
  private final Builds builds;
  private final NavigableSet<String> folders;

  Modules(Tree tree, Builds builds, Collection<String> candidates) {
    this.tree = tree;
    this.builds = builds;
    this.folders = new TreeSet<>(candidates);
    // A lone backend/pom.xml is a single-module project in a folder.
    if (!folders.remove("") && folders.size() == 1) {
      folders.clear();
    }
  }

  static Modules of(Tree tree, Builds builds) {
    return new Modules(
        tree,
        builds,
        builds.folders().stream()
            .filter(folder -> builds.isMaven(folder) || !isBuildLogic(folder))
            .toList());
  }

  static boolean isBuildLogic(String path) {
    return ("/" + path + "/").contains("/" + BUILD_LOGIC + "/");
  }

  /** Return the innermost module around a file, or the empty path if there is none. */
  String owner(String file) {
    return Tree.innermost(folders, Tree.parent(file));
  }

  /** Make a part of each module, except one that only holds other modules. */
  List<FoundPart> parts(List<SourceFolder> sources) {
    Map<String, Set<String>> roots = new HashMap<>();
    for (SourceFolder source : sources) {
      roots
          .computeIfAbsent(owner(source.files().get(0)), unused -> new TreeSet<>())
          .add(source.topFolder());
    }
    List<FoundPart> parts = new ArrayList<>();
    for (String folder : folders) {
      BuildFile build = builds.in(folder);
      Set<String> globs = globs(folder, roots.getOrDefault(folder, Set.of()));
      if (!globs.isEmpty()) {
        String kind = builds.isMaven(folder) ? "The Maven module in " : "The Gradle project in ";
        parts.add(
            new FoundPart(
                folder,
                folder,
                build.name().orElse(Words.line(folder)),
                folder,
                List.copyOf(globs),
                () -> build.description().or(() -> publishedDescription(folder)),
                kind + Words.line(folder)));
      }
    }
    return parts;
  }

  /** Read the description that Gradle's publishing plugins take from a project's properties. */
  private Optional<String> publishedDescription(String folder) {
    String file = folder + "/gradle.properties";
    if (!tree.has(file)) {
      return Optional.empty();
    }
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(tree.text(file)));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
    return Words.firstSentence(
        properties.getProperty("POM_DESCRIPTION", properties.getProperty("description", "")));
  }

  private Set<String> globs(String folder, Set<String> sourceRoots) {
    Set<String> globs = new LinkedHashSet<>();
    String glob = Tree.glob(folder);
    if (!holdsModules(folder)) {
      globs.add(glob + "/**");
    } else if (!sourceRoots.isEmpty() || !tree.under(folder + "/src").isEmpty()) {
      globs.addAll(List.of(glob + "/*", glob + "/src/**"));
      sourceRoots.stream()
          .filter(root -> !(root + "/").startsWith(folder + "/src/") && !holdsModules(root))
          .forEach(root -> globs.add(Tree.glob(root) + "/**"));
    }
    // A build may compile a folder outside its own, if that belongs to no other module.
    builds.in(folder).mainRoots().stream()
        .filter(root -> !root.isEmpty() && owner(root + "/").isEmpty() && !holdsModules(root))
        .forEach(root -> globs.add(Tree.glob(root) + "/**"));
    return globs;
  }

  private boolean holdsModules(String folder) {
    // '0' is the character after '/'.
    return !folders.subSet(folder + "/", folder + "0").isEmpty();
  }
}
