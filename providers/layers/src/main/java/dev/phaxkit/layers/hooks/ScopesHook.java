package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.schemas.PlannedPhase;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Name the parts that are closed: those in which no later phase plans a file. */
public final class ScopesHook {
  private ScopesHook() {}

  public static Set<String> closed(Codebase repository, List<PlannedPhase> laterPhases) {
    List<String> planned =
        laterPhases.stream().flatMap(phase -> phase.files().stream()).distinct().toList();
    Set<Layer> open = repository.holding(planned).keySet();
    return repository.layers().stream()
        .filter(layer -> !open.contains(layer) && !awaits(layer, planned))
        .map(Layer::id)
        .collect(toCollection(TreeSet::new));
  }

  // A part may require a file outside itself, such as its page in the docs.
  private static boolean awaits(Layer layer, List<String> planned) {
    return layer.rules().mustContain().stream()
        .anyMatch(wanted -> planned.stream().anyMatch(wanted.glob()::matches));
  }
}
