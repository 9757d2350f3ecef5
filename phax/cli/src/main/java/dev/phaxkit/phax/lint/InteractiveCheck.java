package dev.phaxkit.phax.lint;

import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanFault;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import java.util.ArrayList;
import java.util.List;

/** Check the phases that are left to a person. */
final class InteractiveCheck {
  private InteractiveCheck() {}

  static List<LintFinding> check(Plan plan) {
    List<LintFinding> findings = new ArrayList<>();
    for (PlanFault fault : plan.faults(PlanFault.Kind.MODE_LABEL)) {
      findings.add(LintFinding.error(Check.INTERACTIVE, fault.phase(), fault.toString()));
    }
    List<Phase> phases = plan.phases();
    for (int i = 0; i < phases.size(); i++) {
      Phase phase = phases.get(i);
      if (!phase.interactive()) {
        continue;
      }
      if (i == 0 || i == phases.size() - 1) {
        findings.add(
            error(
                phase,
                "the "
                    + (i == 0 ? "first" : "last")
                    + " phase cannot be interactive: it must lie between two phases that an agent does"));
      }
      if (i > 0 && phases.get(i - 1).interactive()) {
        findings.add(
            error(phase, phases.get(i - 1).id() + " is interactive too: merge the two phases"));
      }
      for (String file : phase.files()) {
        findings.add(
            error(
                phase,
                "an interactive phase cannot plan to create or edit "
                    + file
                    + ": list it as optional"));
      }
    }
    return findings;
  }

  private static LintFinding error(Phase phase, String message) {
    return LintFinding.error(Check.INTERACTIVE, phase.id(), message);
  }
}
