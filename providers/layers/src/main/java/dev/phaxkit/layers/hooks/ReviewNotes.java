package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.model.Unchecked;
import dev.phaxkit.layers.model.Use;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Say what a gate let through without a verdict, for a person to look at. */
final class ReviewNotes {
  private static final int MAX_NOTES = 200;
  private static final int MAX_NAMES = 12;

  private final Codebase repository;
  private final Dependencies dependencies;
  private final List<Gap> gaps;
  private final List<String> general = new ArrayList<>();

  ReviewNotes(Codebase repository, Inspection inspection) {
    this.repository = repository;
    this.dependencies = inspection.dependencies();
    this.gaps = Unchecked.in(repository, dependencies);
    int old = inspection.tolerated().size();
    if (old > 0) {
      general.add(
          old
              + (old == 1 ? " existing breach is" : " existing breaches are")
              + " tolerated. To list them, remove \"tolerate\" from "
              + RulesFile.NAME
              + " and run phax gate.");
    }
    notePlannedParts();
    notePartsWithoutRules();
    for (Use use : dependencies.doubtful()) {
      general.add(Words.line(doubt(use)));
    }
  }

  /** Return every note, with one for each gap in each file. */
  List<String> inFull() {
    List<String> notes = new ArrayList<>(general);
    for (Gap gap : gaps) {
      notes.add(Words.line(gap.file()) + " is not checked in full: " + gap.clause());
    }
    return notes;
  }

  /** Return as many notes as a person would read, with the gaps summed up by part. */
  List<String> inShort() {
    List<String> notes = new ArrayList<>(general);
    for (Unchecked.Group group : Unchecked.byPart(repository, gaps)) {
      notes.add(group.summary(Words::line));
    }
    if (notes.size() <= MAX_NOTES) {
      return notes;
    }
    String rest =
        Words.count(notes.size() - MAX_NOTES, "more note") + " can be read in the step's log.";
    return Stream.concat(notes.stream().limit(MAX_NOTES), Stream.of(rest)).toList();
  }

  private void notePlannedParts() {
    List<String> empty = new ArrayList<>();
    List<String> written = new ArrayList<>();
    for (PartRules entry : repository.rules().parts()) {
      if (entry.planned() && entry.limitsImports()) {
        (dependencies.hasReadSource(entry.id()) ? written : empty).add(entry.id());
      }
    }
    if (!empty.isEmpty()) {
      general.add(
          "The rules of "
              + Words.some(empty, MAX_NAMES)
              + " checked nothing, since no production source was read there."
              + " If that code exists, correct the globs in "
              + RulesFile.NAME
              + ".");
    }
    if (!written.isEmpty() && !repository.rules().isVersionOne()) {
      general.add(
          "There is code now in "
              + Words.some(written, MAX_NAMES)
              + ". Remove \"planned\" from "
              + RulesFile.NAME
              + ", so that the gate fails if that code leaves its rules behind.");
    }
  }

  /** Where most parts have rules, one that the file does not mention was probably added since. */
  private void notePartsWithoutRules() {
    Set<String> declared = repository.rules().parts().stream().map(PartRules::id).collect(toSet());
    List<String> others = new ArrayList<>();
    for (Layer layer : repository.layers()) {
      if (!declared.contains(layer.id()) && dependencies.hasReadSource(layer.id())) {
        others.add(layer.id());
      }
    }
    if (!others.isEmpty() && others.size() < declared.size()) {
      general.add(
          RulesFile.NAME
              + " has no entry for "
              + Words.some(others, MAX_NAMES)
              + ", so only cycles are checked there.");
    }
  }

  private static String doubt(Use use) {
    return use.file()
        + ":"
        + use.line()
        + " uses "
        + use.name()
        + ", which no source declares. It is taken for a library's. If the build generates it in "
        + use.to()
        + ", then "
        + use.from()
        + " may not use it.";
  }
}
