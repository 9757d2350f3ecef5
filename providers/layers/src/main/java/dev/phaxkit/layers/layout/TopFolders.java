package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Make parts of the code that lies in no project of its own, as a single project's does.
 *
 * <p>The root is a container, and so is each folder that a language names or that holds another
 * part. The files directly in a container are one part, and each other folder in it is another.
 */
final class TopFolders {
  private final Set<String> containers = new HashSet<>(Set.of(""));
  private final Map<String, Set<String>> globsByFolder = new TreeMap<>();

  private TopFolders() {}

  static List<FoundPart> of(Collection<LanguageSurvey> surveys, List<FoundPart> others) {
    TopFolders cut = new TopFolders();
    GlobLookup<FoundPart> covered = new GlobLookup<>();
    for (FoundPart part : others) {
      covered.add(part.globs(), part);
      cut.addContainer(Tree.parent(part.folder()));
    }
    for (LanguageSurvey survey : surveys) {
      survey.containers().forEach(cut::addContainer);
    }
    for (LanguageSurvey survey : surveys) {
      for (String file : survey.filesToCut()) {
        if (covered.first(file) == null) {
          cut.add(file);
        }
      }
    }
    return cut.parts();
  }

  private void addContainer(String container) {
    String folder = container;
    while (containers.add(folder)) {
      folder = Tree.parent(folder);
    }
  }

  private void add(String file) {
    String folder = Tree.parent(file);
    while (!containers.contains(folder) && !containers.contains(Tree.parent(folder))) {
      folder = Tree.parent(folder);
    }
    Set<String> globs = globsByFolder.computeIfAbsent(folder, unused -> new TreeSet<>());
    if (folder.isEmpty()) {
      // The root's other files, such as the README, belong to the whole repository.
      globs.add("*." + Tree.extension(file));
    } else if (globs.isEmpty()) {
      globs.add(Tree.glob(folder) + (containers.contains(folder) ? "/*" : "/**"));
    }
  }

  private List<FoundPart> parts() {
    List<FoundPart> parts = new ArrayList<>();
    globsByFolder.forEach((folder, globs) -> parts.add(part(folder, globs)));
    // Where "tests" and "src/tests" would have one id, the first keeps it.
    parts.sort(
        (a, b) ->
            Boolean.compare(!a.shortId().equals(a.fullId()), !b.shortId().equals(b.fullId())));
    return parts;
  }

  private FoundPart part(String folder, Set<String> globs) {
    String name = folder.isEmpty() ? "root" : Words.line(folder);
    String plain = containers.contains(folder) ? "The files directly in " : "The folder ";
    return new FoundPart(
        ("/" + name).replace("/src/", "/").substring(1),
        name,
        name.isEmpty() ? "unnamed" : name,
        folder,
        List.copyOf(globs),
        Optional::empty,
        folder.isEmpty() ? "The sources at the repository's root" : plain + name);
  }
}
