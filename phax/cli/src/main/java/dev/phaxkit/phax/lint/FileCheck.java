package dev.phaxkit.phax.lint;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Check that each planned file can be created or edited when its phase comes. */
final class FileCheck {
  private FileCheck() {}

  static List<LintFinding> check(Plan plan, Predicate<String> exists) {
    List<LintFinding> findings = new ArrayList<>();
    Map<String, String> creators = new HashMap<>();
    for (Phase phase : plan.phases()) {
      Set<String> edits = new HashSet<>(phase.edits());
      Set<String> optional = new HashSet<>(phase.optional());
      for (String file : phase.creates()) {
        String creator = creators.putIfAbsent(file, phase.id());
        if (edits.contains(file)) {
          findings.add(error(phase, file + " is listed both to create and to edit: keep one"));
        }
        if (creator != null) {
          findings.add(
              error(phase, file + " is already created by " + creator + ": list it to edit"));
        } else if (exists.test(file)) {
          findings.add(error(phase, file + " is listed to create, but it exists: list it to edit"));
        }
        if (optional.contains(file)) {
          findings.add(
              LintFinding.warning(
                  Check.FILES, phase.id(), file + " is listed both to create and as optional"));
        }
      }
      for (String file : phase.edits()) {
        if (!creators.containsKey(file) && !exists.test(file)) {
          findings.add(
              error(
                  phase,
                  file
                      + " is listed to edit, but it does not exist and no earlier phase creates it"));
        }
      }
    }
    return findings;
  }

  /** Warn of planned files that the gate would not let an agent change. */
  static List<LintFinding> checkProtected(List<Phase> phases, ProtectedPaths protectedPaths) {
    List<LintFinding> findings = new ArrayList<>();
    for (Phase phase : phases) {
      for (String file : phase.files()) {
        protectedPaths
            .globFor(file)
            .map(
                glob ->
                    file
                        + " is planned, but "
                        + Markdown.code(glob)
                        + " protects it, so an agent's change to it fails the gate")
            .ifPresent(
                message -> findings.add(LintFinding.warning(Check.FILES, phase.id(), message)));
      }
    }
    return findings;
  }

  private static LintFinding error(Phase phase, String message) {
    return LintFinding.error(Check.FILES, phase.id(), message);
  }
}
