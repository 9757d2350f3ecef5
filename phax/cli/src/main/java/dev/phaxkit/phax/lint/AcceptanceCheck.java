package dev.phaxkit.phax.lint;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanFault;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Check a plan's acceptance labels, and the pairs of phases that they declare. */
public final class AcceptanceCheck {
  private final Plan plan;
  private final List<LintFinding> findings = new ArrayList<>();
  private final Map<String, String> writerByPassingPhase = new HashMap<>();

  private AcceptanceCheck(Plan plan) {
    this.plan = plan;
  }

  /**
   * Return the errors.
   *
   * @param toRun the phases that will reach a gate. Only their pairs need a provider.
   */
  public static List<LintFinding> check(Plan plan, List<Phase> toRun, Config config) {
    AcceptanceCheck check = new AcceptanceCheck(plan);
    for (PlanFault fault : plan.faults(PlanFault.Kind.ACCEPTANCE_LABEL)) {
      check.findings.add(LintFinding.error(Check.ACCEPTANCE, fault.phase(), fault.toString()));
    }
    for (Phase phase : plan.phases()) {
      phase.acceptance().ifPresent(pair -> check.checkPair(phase, pair));
    }
    if (config.hook(Hooks.ACCEPTANCE).isEmpty()) {
      toRun.stream()
          .flatMap(phase -> plan.acceptanceAt(phase.id()).stream())
          .map(AcceptancePair::writingPhase)
          .distinct()
          .forEach(
              id ->
                  check.error(
                      id,
                      "no acceptance provider is configured to judge its tests: add \"acceptance\" to phax.json"));
    }
    return check.findings;
  }

  private void checkPair(Phase writing, AcceptancePair pair) {
    if (writing.interactive()) {
      error(writing.id(), "an interactive phase cannot write acceptance tests");
    }
    Set<String> planned = new HashSet<>(writing.files());
    for (String file : pair.files()) {
      if (!planned.contains(file)) {
        error(
            writing.id(),
            "the phase neither creates nor edits its acceptance test file "
                + file
                + ": add it to the planned files");
      }
    }
    Phase passing = plan.phase(pair.passingPhase()).orElse(null);
    if (passing == null) {
      error(
          writing.id(),
          "its acceptance tests are to be passed by "
              + pair.passingPhase()
              + ", but the plan has no such phase");
    } else if (passing.id().compareTo(writing.id()) <= 0) {
      error(
          writing.id(),
          "its acceptance tests must be passed by a later phase, not by " + passing.id());
    } else {
      checkPassingPhase(passing, writing.id());
      checkPhasesBetween(pair);
    }
  }

  private void checkPassingPhase(Phase passing, String writer) {
    if (passing.interactive()) {
      error(passing.id(), "an interactive phase cannot pass the acceptance tests of " + writer);
    }
    if (passing.acceptance().isPresent()) {
      error(
          passing.id(),
          "the phase both passes the acceptance tests of "
              + writer
              + " and writes its own: split it in two");
    }
    String other = writerByPassingPhase.putIfAbsent(passing.id(), writer);
    if (other != null) {
      error(
          passing.id(),
          "the phase passes the acceptance tests of both "
              + other
              + " and "
              + writer
              + ": give each its own passing phase");
    }
  }

  private void checkPhasesBetween(AcceptancePair pair) {
    Predicate<String> isTest = new HashSet<>(pair.files())::contains;
    for (Phase phase : plan.phases()) {
      if (phase.id().compareTo(pair.writingPhase()) > 0
          && phase.id().compareTo(pair.passingPhase()) < 0) {
        phase.filesWithOptional().stream()
            .filter(isTest)
            .forEach(
                file ->
                    error(
                        phase.id(),
                        file
                            + " holds the acceptance tests of "
                            + pair.writingPhase()
                            + ", so no phase may list it before "
                            + pair.passingPhase()));
      }
    }
  }

  private void error(String phase, String message) {
    findings.add(LintFinding.error(Check.ACCEPTANCE, phase, message));
  }
}
