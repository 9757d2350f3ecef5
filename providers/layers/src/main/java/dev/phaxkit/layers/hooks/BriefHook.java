package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Breach;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Give the rules over some paths, and the breaches in them. */
public final class BriefHook {
  private BriefHook() {}

  public static BriefReport report(Codebase repository, BriefRequest request)
      throws IOException, InterruptedException {
    Map<Layer, List<String>> held = repository.holding(request.paths());
    GateRequest phase = request.phase();
    Set<String> closed =
        ScopesHook.closed(repository, phase == null ? List.of() : phase.laterPhases());
    Set<String> paths = new HashSet<>(request.paths());
    List<BriefReport.DueFinding> findings = new ArrayList<>();
    // With no paths, the brief is the phase's own, and lists every breach that would fail its gate.
    boolean own = request.files().isEmpty();
    if (own || !held.isEmpty()) {
      for (Breach breach : Inspection.of(repository, Optional.ofNullable(phase)).breaches()) {
        boolean asked =
            breach.isCompletion()
                ? held.containsKey(repository.layer(breach.part()))
                : isWithin(breach.file(), paths);
        if (asked || (own && breach.isDue(closed))) {
          Due due = breach.isDue(closed) ? Due.THIS_PHASE : Due.LATER;
          findings.add(
              new BriefReport.DueFinding(
                  Checks.finding(repository, breach), phase == null ? null : due));
        }
      }
    }
    return new BriefReport(rules(held), findings);
  }

  private static List<BriefReport.Rule> rules(Map<Layer, List<String>> held) {
    List<BriefReport.Rule> rules = new ArrayList<>();
    held.forEach(
        (layer, files) ->
            Stream.of(
                    layer.useRule().stream(),
                    layer.importRule().stream(),
                    layer.contentRule().stream(),
                    layer.rules().notes().stream())
                .flatMap(Function.identity())
                .forEach(rule -> rules.add(new BriefReport.Rule(Words.line(rule), files, null))));
    if (!held.isEmpty()) {
      List<String> files = held.values().stream().flatMap(List::stream).distinct().toList();
      rules.add(new BriefReport.Rule(Orientation.NO_CYCLES.row().title(), files, null));
    }
    return rules;
  }

  private static boolean isWithin(String file, Set<String> paths) {
    return Stream.iterate(file, path -> !path.isEmpty(), Tree::parent).anyMatch(paths::contains);
  }
}
