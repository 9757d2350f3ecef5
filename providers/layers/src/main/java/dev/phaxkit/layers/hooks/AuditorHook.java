package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
          phases.get(i).files().stream()
              .filter(file -> repository.owner(file).isEmpty())
              .map(Words::line)
              .distinct()
              .toList();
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
}
