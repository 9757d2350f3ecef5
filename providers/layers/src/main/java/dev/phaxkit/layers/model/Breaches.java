package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Find where a repository breaks its rules. */
public final class Breaches {
  private Breaches() {}

  public static List<Breach> in(Codebase repository, Dependencies dependencies) {
    List<Breach> breaches = new ArrayList<>();
    Map<List<String>, List<String>> cycles = cycles(repository, dependencies);
    for (Use use : dependencies.uses()) {
      Layer from = repository.layer(use.from());
      List<String> cycle = cycles.get(List.of(use.from(), use.to()));
      if (from.rules().forbids(use.to())) {
        breaches.add(breach(Breach.Kind.MAY_USE, use, from.useRule().orElseThrow()));
      } else if (cycle != null) {
        breaches.add(
            breach(
                Breach.Kind.NO_CYCLES,
                use,
                "that closes the cycle " + use.from() + " → " + String.join(" → ", cycle)));
      }
    }
    for (Layer layer : repository.layers()) {
      layer.rules().mustContain().stream()
          .filter(wanted -> repository.tree().files().stream().noneMatch(wanted.glob()::matches))
          .forEach(wanted -> breaches.add(missing(layer, wanted)));
    }
    return List.copyOf(
        breaches.stream()
            .collect(toMap(Breach::id, Function.identity(), (a, b) -> a, LinkedHashMap::new))
            .values());
  }

  /**
   * Return the edges to blame for cycles, each with the way back. Edges that the rules list stand,
   * and the rest are added from the most used down, so the blame falls where least has to change.
   */
  private static Map<List<String>, List<String>> cycles(
      Codebase repository, Dependencies dependencies) {
    Map<List<String>, Long> weights =
        dependencies.uses().stream()
            .filter(use -> dependencies.reach(use.to()).contains(use.from()))
            .collect(
                groupingBy(use -> List.of(use.from(), use.to()), LinkedHashMap::new, counting()));
    Graph kept = new Graph();
    List<List<String>> open = new ArrayList<>();
    for (List<String> edge : weights.keySet()) {
      PartRules rules = repository.layer(edge.get(0)).rules();
      if (rules.lists(edge.get(1))) {
        kept.add(edge.get(0), edge.get(1));
      } else if (!rules.forbids(edge.get(1))) {
        open.add(edge);
      }
    }
    open.sort(Comparator.comparing(edge -> -weights.getOrDefault(edge, 0L)));
    Map<List<String>, List<String>> blamed = new HashMap<>();
    for (List<String> edge : open) {
      List<String> back = kept.path(edge.get(1), edge.get(0));
      if (back.isEmpty()) {
        kept.add(edge.get(0), edge.get(1));
      } else {
        blamed.put(edge, back);
      }
    }
    return blamed;
  }

  private static Breach breach(Breach.Kind kind, Use use, String why) {
    return new Breach(
        kind,
        kind.rule() + ":" + use.file() + ":" + use.name(),
        use.from(),
        use.file(),
        use.line(),
        use.from() + " uses " + use.name() + " from " + use.to() + ", but " + why,
        "Remove this use of "
            + use.to()
            + ": move the code that needs it out of "
            + use.from()
            + ", or declare an interface in "
            + use.from()
            + " and have the caller pass it in.");
  }

  private static Breach missing(Layer layer, PartRules.Requirement wanted) {
    Breach.Kind kind = Breach.Kind.MUST_CONTAIN;
    return new Breach(
        kind,
        kind.rule() + ":" + layer.id() + ":" + wanted.glob(),
        layer.id(),
        RulesFile.NAME,
        wanted.line(),
        layer.id() + " has no file that matches " + wanted.glob(),
        "Add a file that matches " + wanted.glob() + ".");
  }
}
