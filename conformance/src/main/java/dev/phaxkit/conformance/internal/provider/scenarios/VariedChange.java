package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A scenario's change with some variations made to it.
 *
 * @param atBase what is committed before the phase starts
 */
record VariedChange(TreeChange atBase, TreeChange change, PlanPosition position) {
  /**
   * Vary the file of one finding.
   *
   * @param padding how many blank lines {@link Variation#PADDED} adds
   */
  static VariedChange of(
      ScenarioTree tree, SeenFinding finding, Set<Variation> variations, int padding) {
    String file = finding.file();
    TreeChange original = tree.change();
    String text = requireNonNull(original.texts().get(file));
    Map<String, String> atBase = new LinkedHashMap<>();
    Map<String, String> texts = new LinkedHashMap<>(original.texts());
    List<String> deletions = new ArrayList<>(original.deletions());
    for (Variation variation : variations) {
      String other = variation.beside(file);
      switch (variation) {
        case TRACKED -> atBase.put(file, "");
        case DELETED -> {
          atBase.put(other, "");
          deletions.add(other);
        }
        case COPY, ODD_NAME -> texts.put(other, text);
        case EMPTY_COPY -> texts.put(other, "");
        case TWICE -> texts.put(file, ScenarioTree.movedDown(doubled(text, finding.line())));
        case EMPTIED -> texts.put(file, "");
        case NO_ORIGINAL -> texts.remove(file);
        default -> {}
      }
    }
    for (int i = 0; variations.contains(Variation.PADDED) && i < padding; i++) {
      texts.computeIfPresent(file, (path, old) -> ScenarioTree.movedDown(old));
    }
    List<String> executables =
        texts.keySet().stream()
            .filter(
                path ->
                    original
                        .executables()
                        .contains(original.texts().containsKey(path) ? path : file))
            .toList();
    TreeChange change = new TreeChange(texts, deletions, executables);
    List<String> added = new ArrayList<>(change.paths());
    added.removeAll(original.paths());
    return new VariedChange(
        TreeChange.writing(atBase),
        change,
        position(tree.scenario().position(), file, added, variations));
  }

  private static PlanPosition position(
      PlanPosition original, String file, List<String> added, Set<Variation> variations) {
    List<String> planned = new ArrayList<>(original.files());
    if (variations.contains(Variation.UNPLANNED)) {
      planned.replaceAll(path -> path.equals(file) ? Variation.UNPLANNED.beside(file) : path);
    } else {
      planned.addAll(added);
    }
    List<List<String>> phases = new ArrayList<>(original.phases());
    phases.set(original.current(), planned);
    if (variations.contains(Variation.EARLIER_PHASE)) {
      phases.add(List.of(Variation.EARLIER_PHASE.beside(file)));
    }
    return new PlanPosition(phases, original.current(), original.asking());
  }

  private static String doubled(String text, int line) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    if (line <= lines.size()) {
      lines.add(line, lines.get(line - 1));
    }
    return String.join("\n", lines);
  }
}
