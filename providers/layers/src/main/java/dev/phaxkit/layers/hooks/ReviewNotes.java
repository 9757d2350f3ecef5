package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.model.Unchecked;
import dev.phaxkit.layers.model.Use;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Say what a gate let through without a verdict, for a person to look at. */
final class ReviewNotes {
  private static final int MAX_NOTES = 200;

  private ReviewNotes() {}

  static List<String> of(Codebase repository, Inspection inspection) {
    List<String> notes = new ArrayList<>();
    int old = inspection.toleratedCount();
    if (old > 0) {
      notes.add(
          old
              + (old == 1 ? " existing breach is" : " existing breaches are")
              + " tolerated. To list them, remove \"tolerate\" from "
              + RulesFile.NAME
              + " and run phax gate.");
    }
    if (importRulesCoverNoSource(repository)) {
      notes.add(
          "No part with a mayUse or mayNotImport rule holds a production source, so those rules"
              + " checked nothing. Check the globs in "
              + RulesFile.NAME
              + ".");
    }
    Unchecked.in(repository, inspection.dependencies())
        .forEach((file, reason) -> notes.add(file + " is not checked in full: " + reason));
    inspection.dependencies().doubtful().forEach(use -> notes.add(doubt(use)));
    return notes.stream().map(Words::line).toList();
  }

  /** Cut a list of notes to a length that a person would read. The log has them all. */
  static List<String> shortened(List<String> notes) {
    if (notes.size() <= MAX_NOTES) {
      return notes;
    }
    String rest =
        Words.count(notes.size() - MAX_NOTES, "more note") + " can be read in the step's log.";
    return Stream.concat(notes.stream().limit(MAX_NOTES), Stream.of(rest)).toList();
  }

  private static boolean importRulesCoverNoSource(Codebase repository) {
    return repository.layers().stream().anyMatch(ReviewNotes::hasImportRule)
        && repository.layout().sources().stream()
            .flatMap(file -> repository.owner(file).stream())
            .noneMatch(ReviewNotes::hasImportRule);
  }

  private static boolean hasImportRule(Layer layer) {
    return layer.rules().mayUse().isPresent() || !layer.rules().mayNotImport().isEmpty();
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
