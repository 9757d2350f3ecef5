package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Find a plan's phases that come in the wrong order, or that plan files in no part. */
public final class AuditorHook {
  private AuditorHook() {}

  public static List<AuditFinding> audit(Codebase repository, List<PlannedPhase> phases) {
    List<Set<Layer>> touched =
        phases.stream().map(phase -> repository.holding(phase.files()).keySet()).toList();
    Map<String, Integer> creators = new HashMap<>();
    for (int i = 0; i < phases.size(); i++) {
      for (Layer layer : touched.get(i)) {
        if (repository.files(layer).isEmpty()) {
          creators.putIfAbsent(layer.id(), i);
        }
      }
    }
    Predicate<String> isStray = strayTest(repository, phases);
    List<AuditFinding> findings = new ArrayList<>();
    for (int i = 0; i < phases.size(); i++) {
      String phase = phases.get(i).id();
      for (Layer layer : touched.get(i)) {
        for (String used : layer.rules().mayUse().orElse(Set.of())) {
          int creator = creators.getOrDefault(used, -1);
          if (creator > i) {
            findings.add(
                AuditFinding.of(
                    layer.id()
                        + " builds on "
                        + used
                        + ", which "
                        + phases.get(creator).id()
                        + " creates later: create "
                        + used
                        + " first",
                    phase));
          }
        }
      }
      List<String> strays =
          phases.get(i).files().stream().filter(isStray).map(Words::line).distinct().toList();
      if (!strays.isEmpty()) {
        findings.add(
            AuditFinding.of(
                "no part holds "
                    + Words.some(strays, 5)
                    + ": plan the work inside a part, or declare one in "
                    + RulesFile.NAME,
                phase));
      }
    }
    return findings;
  }

  /**
   * Make a test for the planned files that will lie in no part. The gate finds the parts anew, so
   * the plan's own modules and top folders count. A project's manifest needs no part.
   */
  private static Predicate<String> strayTest(Codebase repository, List<PlannedPhase> phases) {
    List<String> planned = phases.stream().flatMap(phase -> phase.files().stream()).toList();
    Predicate<String> isInNoPartToday = file -> repository.owner(file).isEmpty();
    GlobLookup<String> newParts = new GlobLookup<>();
    if (planned.stream().anyMatch(isInNoPartToday)) {
      Map<String, FoundPart> parts =
          repository.layout().of(repository.tree().withNewFiles(planned)).parts();
      // A part that has globs in the rules keeps just those.
      repository.rules().parts().stream()
          .filter(entry -> !entry.globs().isEmpty())
          .forEach(entry -> parts.remove(entry.id()));
      parts.forEach((id, part) -> newParts.add(part.globs(), id));
    }
    return isInNoPartToday.and(
        file -> newParts.first(file) == null && !repository.layout().isManifest(file));
  }
}
