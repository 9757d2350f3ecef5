package dev.phaxkit.layers.model;

import dev.phaxkit.layers.rules.PartRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Choose the dependencies to report for cycles. An edge is a list of two parts. */
final class CycleBlame {
  private CycleBlame() {}

  /**
   * Return the edges to blame, each with the path that leads back to its start.
   *
   * <p>An edge that {@code mayUse} lists is never blamed. The others are put into a graph one by
   * one, and an edge is blamed if it would close a cycle. The most used go first, so the blame
   * falls where least has to change. The base commit's edges go before all new ones, with the
   * weights that they had there, so a change cannot shift the blame onto old code. A forbidden edge
   * has a finding of its own, but an old one is tolerated, so it counts against new edges.
   *
   * @param weights the number of uses along each edge that lies on a cycle
   */
  static Map<List<String>, List<String>> of(
      Codebase repository, Map<List<String>, Long> weights, Map<List<String>, Long> baseWeights) {
    Graph kept = new Graph();
    List<List<String>> open = new ArrayList<>();
    for (List<String> edge : weights.keySet()) {
      PartRules rules = repository.layer(edge.get(0)).rules();
      if (rules.lists(edge.get(1))) {
        kept.add(edge.get(0), edge.get(1));
      } else if (!rules.forbids(edge.get(1)) || baseWeights.containsKey(edge)) {
        open.add(edge);
      }
    }
    Predicate<List<String>> isForbidden =
        edge -> repository.layer(edge.get(0)).rules().forbids(edge.get(1));
    Comparator<List<String>> order = Comparator.comparing(edge -> !baseWeights.containsKey(edge));
    open.sort(
        order
            .thenComparing(isForbidden::test)
            .thenComparing(edge -> -baseWeights.getOrDefault(edge, 0L))
            .thenComparing(edge -> baseWeights.containsKey(edge) ? edge.toString() : "")
            .thenComparing(edge -> -weights.getOrDefault(edge, 0L)));
    Map<List<String>, List<String>> blamed = new HashMap<>();
    for (List<String> edge : open) {
      List<String> back = kept.path(edge.get(1), edge.get(0));
      if (back.isEmpty() || isForbidden.test(edge)) {
        kept.add(edge.get(0), edge.get(1));
      } else {
        blamed.put(edge, back);
      }
    }
    return blamed;
  }
}
