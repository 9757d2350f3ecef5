package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Give a part's rules and notes as orient rows. */
public final class Orientation {
  static final OrientNote NO_CYCLES =
      new OrientRow(
              "no-cycles",
              "Parts may not depend on each other in a cycle",
              Severity.ERROR,
              "importing from another part")
          .withBody(
              "A part may not use one that already depends on it, directly or through others, unless its"
                  + " `mayUse` in `"
                  + RulesFile.NAME
                  + "` lists that part. `phax architecture <path>` shows what a part uses, and what uses it.");

  private Orientation() {}

  public static List<OrientRow> index(Codebase repository, List<String> files) {
    return notes(repository.holding(files).keySet()).map(OrientNote::row).toList();
  }

  public static Optional<OrientNote> expand(Codebase repository, String id) {
    return notes(repository.layers()).filter(note -> note.row().id().equals(id)).findFirst();
  }

  private static Stream<OrientNote> notes(Collection<Layer> layers) {
    return layers.isEmpty()
        ? Stream.empty()
        : Stream.concat(
            layers.stream().flatMap(layer -> notes(layer).stream()), Stream.of(NO_CYCLES));
  }

  private static List<OrientNote> notes(Layer layer) {
    String id = layer.id();
    String holds = "\n\nThe part holds " + Words.codes(layer.globs(), 20) + ".";
    List<OrientNote> notes = new ArrayList<>();
    layer
        .useRule()
        .ifPresent(
            rule ->
                notes.add(
                    new OrientRow(
                            id + ".may-use", rule, Severity.ERROR, "adding an import in " + id)
                        .withBody(
                            rule
                                + ". An import or a qualified name from any other part fails the gate. Tests are exempt."
                                + holds)));
    layer
        .importRule()
        .ifPresent(
            rule ->
                notes.add(
                    new OrientRow(
                            id + ".may-not-import",
                            Words.line(rule),
                            Severity.ERROR,
                            "adding an import in " + id)
                        .withBody(
                            rule
                                + ". An import or a qualified name under any of these fails the gate. Tests are exempt."
                                + holds)));
    layer
        .contentRule()
        .ifPresent(
            rule ->
                notes.add(
                    new OrientRow(
                            id + ".must-contain",
                            rule,
                            Severity.WARN,
                            "working on " + id + " for the last time in the plan")
                        .withBody(
                            rule
                                + ". A missing file fails the gate once no later phase plans a file in the part."
                                + holds)));
    List<String> texts = layer.rules().notes();
    if (!texts.isEmpty()) {
      String title =
          texts.size() == 1
              ? Words.firstSentence(texts.get(0)).orElse("A note on " + id)
              : texts.size() + " notes on " + id;
      notes.add(
          new OrientRow(id + ".notes", title, Severity.INFO, "changing " + id)
              .withBody(String.join("\n\n", texts)));
    }
    return notes;
  }
}
