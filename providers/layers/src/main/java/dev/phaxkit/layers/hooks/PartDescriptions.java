package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.InnerFolders;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.QuickGlob;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Write a part as the architecture report lists it. */
final class PartDescriptions {
  private static final int MAX_NAMES = 6;

  private PartDescriptions() {}

  static Part of(Layer layer, Codebase repository, List<SourceFile> sources) {
    Optional<FoundPart> found = layer.found();
    Optional<String> stated = layer.rules().description();
    if (stated.isEmpty() && found.isPresent()) {
      stated = repository.layout().description(found.get());
    }
    String plain =
        found.isPresent()
            ? found.get().plain()
            : "The files that " + RulesFile.NAME + " gives to " + layer.id();
    return new Part(
        layer.id(),
        found.isPresent() && !found.get().name().isEmpty() ? found.get().name() : layer.id(),
        stated.isPresent() ? stated.get() : Words.line(plain + contents(sources) + "."),
        matching(layer.globs(), repository.files(layer)));
  }

  /** Name the largest folders of a part that describes itself nowhere, or else its first files. */
  private static String contents(List<SourceFile> sources) {
    if (sources.isEmpty()) {
      return "";
    }
    InnerFolders folders = new InnerFolders(sources, List.of());
    List<Map.Entry<String, List<SourceFile>>> largestFirst =
        new ArrayList<>(folders.byFolder().entrySet());
    largestFirst.sort((a, b) -> b.getValue().size() - a.getValue().size());
    Set<String> names = new LinkedHashSet<>();
    for (Map.Entry<String, List<SourceFile>> folder : largestFirst) {
      if (largestFirst.size() > 1 && !folders.isCut(folder.getKey())) {
        names.add(Tree.name(folder.getKey()) + "/");
      } else {
        for (SourceFile source : folder.getValue()) {
          names.add(Tree.name(source.path()));
        }
      }
    }
    List<String> foldersFirst = new ArrayList<>(names);
    foldersFirst.sort((a, b) -> Boolean.compare(b.endsWith("/"), a.endsWith("/")));
    return ", with "
        + Words.count(sources.size(), "source")
        + ": "
        + Words.some(foldersFirst, MAX_NAMES);
  }

  /** Leave out each glob that matches none of a part's files. */
  private static List<String> matching(List<String> globs, List<String> files) {
    Set<String> matching = new LinkedHashSet<>();
    for (String pattern : globs) {
      QuickGlob glob = new QuickGlob(pattern);
      for (String file : files) {
        if (glob.matches(file)) {
          matching.add(pattern);
          break;
        }
      }
    }
    return List.copyOf(matching);
  }
}
