package dev.phaxkit.layers.model;

import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Find the files in which a breach could go unseen. Tests are not among them. */
public final class Unchecked {
  /** The files of one part that have one kind of gap, with the first such gap of each. */
  public record Group(Optional<Layer> part, List<Gap> gaps) {
    /**
     * Say it in one line.
     *
     * @param quote marks a path or an id as such
     */
    public String summary(UnaryOperator<String> quote) {
      Gap first = gaps.get(0);
      if (gaps.size() == 1) {
        return quote.apply(first.file()) + " is not checked in full: " + first.clause();
      }
      return gaps.size()
          + " files in "
          + part.map(layer -> quote.apply(layer.id())).orElse("no part")
          + " are not checked in full, such as "
          + quote.apply(first.file())
          + ": "
          + first.clause();
    }
  }

  private Unchecked() {}

  /** Return every gap, by file. */
  public static List<Gap> in(Codebase repository, Dependencies dependencies) {
    List<Gap> gaps = new ArrayList<>();
    Map<String, String> skipped = new HashMap<>();
    for (LanguageSurvey survey : repository.layout().surveys().values()) {
      skipped.putAll(survey.skipped());
      gaps.addAll(survey.brokenManifests());
    }
    for (SourceFile source : dependencies.sources()) {
      skipped.remove(source.path());
      gaps.addAll(source.gaps());
    }
    for (SourceFile source : dependencies.sourcesOf(Dependencies.NO_PART)) {
      if (source.isRead() && source.needsPart()) {
        gaps.add(Gap.of(source.path(), "no part's globs cover it, so no rule applies"));
      }
    }
    for (Map.Entry<String, String> file : skipped.entrySet()) {
      if (repository.owner(file.getKey()).isPresent()) {
        gaps.add(Gap.of(file.getKey(), file.getValue()));
      }
    }
    for (String path : repository.tree().opaque()) {
      Path file = repository.tree().root().resolve(path);
      Optional<Layer> owner =
          Files.isDirectory(file)
              ? repository.ownerOfFolder(path)
              : repository.layout().languageOf(path).flatMap(language -> repository.owner(path));
      if (owner.isPresent()) {
        gaps.add(
            Gap.of(
                path,
                Files.isSymbolicLink(file)
                    ? "it is a symbolic link"
                    : "it is a submodule or a nested repository"));
      }
    }
    gaps.sort((a, b) -> a.file().compareTo(b.file()));
    return gaps;
  }

  /** Sum gaps up by part and by reason, with the largest group first. */
  public static List<Group> byPart(Codebase repository, List<Gap> gaps) {
    Map<String, Group> groups = new LinkedHashMap<>();
    Set<String> counted = new HashSet<>();
    for (Gap gap : gaps) {
      if (counted.add(gap.reason() + "/" + gap.file())) {
        Optional<Layer> part =
            repository
                .owner(gap.file())
                .or(
                    () ->
                        repository.tree().has(gap.file())
                            ? Optional.empty()
                            : repository.ownerOfFolder(gap.file()));
        groups
            .computeIfAbsent(
                part.map(Layer::id).orElse("") + "/" + gap.reason(),
                unused -> new Group(part, new ArrayList<>()))
            .gaps()
            .add(gap);
      }
    }
    List<Group> sorted = new ArrayList<>(groups.values());
    sorted.sort((a, b) -> b.gaps().size() - a.gaps().size());
    return sorted;
  }
}
