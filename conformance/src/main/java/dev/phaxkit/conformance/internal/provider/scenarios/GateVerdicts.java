package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.scenarios.Scenario.GateVerdict;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioObservations.GateAttempt;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.StepResult;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Judge the gate's steps together against one scenario. */
final class GateVerdicts {
  private GateVerdicts() {}

  /**
   * Compare the steps' findings with those expected.
   *
   * @param leftOut the config's steps that the scenario is for and this check leaves out
   */
  static Verdict findings(ScenarioObservations seen, List<String> leftOut) {
    List<ProviderObservations> steps = seen.those(Subject::isInGate);
    Optional<ProviderObservations> unanswered = firstUnanswered(seen);
    if (unanswered.isPresent()) {
      return unanswered.get().unanswered(unanswered.get().withChange(), ScenarioRule.FINDINGS);
    }
    List<FindingComparison> comparisons =
        steps.stream().map(ProviderObservations::compare).toList();
    List<String> problems = new ArrayList<>();
    comparisons.forEach(comparison -> problems.addAll(comparison.problems()));
    List<Expectation> missing = missing(seen);
    if (leftOut.isEmpty() && !missing.isEmpty()) {
      missing.forEach(each -> problems.add(describeMissing(each, comparisons, seen.scenario())));
      steps.forEach(step -> problems.addAll(MissedFindings.explain(step, missing)));
    }
    steps.forEach(step -> problems.addAll(pendingProblems(step, seen)));
    if (problems.isEmpty()) {
      return missing.isEmpty()
          ? Verdict.of(Status.PASSED, notInGate(seen).strip())
          : needs(leftOut, "No step here reports " + missing.get(0));
    }
    Verdict verdict = ScenarioRule.FINDINGS.unless(problems);
    return steps.size() == 1 ? steps.get(0).withChange().about(verdict) : verdict;
  }

  /** Return the expected findings that no step reports, provided that every step answered. */
  static List<Expectation> missing(ScenarioObservations seen) {
    if (firstUnanswered(seen).isPresent()) {
      return List.of();
    }
    List<FindingComparison> comparisons =
        seen.those(Subject::isInGate).stream().map(ProviderObservations::compare).toList();
    return seen.scenario().expectations().stream()
        // What is due later does not fail this phase's gate, so only the brief has to name it.
        .filter(each -> each.due() != Due.LATER || each.pending() != null)
        .filter(each -> comparisons.stream().noneMatch(step -> step.accountsFor(each)))
        .toList();
  }

  static Verdict verdict(ScenarioObservations seen, List<String> leftOut) {
    GateAttempt attempt = seen.gate().orElseThrow();
    if (!attempt.complete()) {
      return needs(leftOut, "The gate's verdict needs every step that it reaches");
    }
    GateResult result = attempt.result();
    GateVerdict expected = requireNonNull(seen.scenario().written().verdict());
    GateVerdict actual =
        switch (result.status()) {
          case PASSED -> GateVerdict.PASS;
          case FAILED -> GateVerdict.FAIL;
          case BLOCKED -> GateVerdict.REFUSED;
        };
    String anyway = attempt.failsWithoutChange() ? " That step fails without the change too." : "";
    if (actual != expected) {
      String why = result.passed() ? "every step passes" : result.reason().replaceFirst("\\.$", "");
      return ScenarioRule.VERDICT.unless(
          Rehearsal.withEndOfLog(
              "The verdict is %s, not %s: %s."
                      .formatted(Json.word(actual), Json.word(expected), why)
                  + (result.passed() ? notInGate(seen) : anyway),
              result.failure().map(StepResult::log).orElse("")));
    }
    if (attempt.failsWithoutChange()) {
      return Verdict.skipped("Not shown: " + result.reason() + "." + anyway);
    }
    return result.passed() && attempt.oldFindings() > 0
        ? Verdict.of(
            Status.PASSED,
            "Not counted: "
                + Text.count(attempt.oldFindings(), "finding")
                + " that the tree had before the change.")
        : Verdict.passed();
  }

  private static Optional<ProviderObservations> firstUnanswered(ScenarioObservations seen) {
    return seen.those(Subject::isInGate).stream()
        .filter(step -> !step.withChange().isAnswered())
        .filter(
            step ->
                !step.withChange().call().isRefusal() || !seen.scenario().written().mayBeRefused())
        .findFirst();
  }

  private static String notInGate(ScenarioObservations seen) {
    List<String> names =
        seen.those(subject -> seen.notInGate().contains(subject.name())).stream()
            .filter(step -> !step.drawn().isEmpty())
            .map(ProviderObservations::name)
            .toList();
    return names.isEmpty()
        ? ""
        : " phax would not run %s here, which reports the change: it fires only in the last phase, or is in another profile."
            .formatted(String.join(" or ", names));
  }

  private static List<String> pendingProblems(
      ProviderObservations step, ScenarioObservations seen) {
    List<String> problems = new ArrayList<>();
    for (Expectation expected : seen.scenario().expectations()) {
      Boolean pending = expected.pending();
      for (SeenFinding finding : step.withChange().findings()) {
        Optional<String> due = whyDue(finding, seen);
        if (pending != null && expected.isMetBy(finding) && pending == due.isPresent()) {
          problems.add(
              pending
                  ? "Not pending: " + step.name() + " reports " + finding + ", " + due.orElseThrow()
                  : "Pending: %s reports %s, which waits for %s and so does not fail the gate."
                      .formatted(step.name(), finding, String.join(", ", finding.scopes())));
        }
      }
    }
    return problems;
  }

  /** Say why a finding is not a completion that waits for an open scope, if it is not. */
  private static Optional<String> whyDue(SeenFinding finding, ScenarioObservations seen) {
    if (finding.scopes().isEmpty()) {
      return Optional.of("which is not a completion.");
    }
    if (seen.scenario().position().isLast()) {
      return Optional.of(
          "but nothing is pending in a plan's last phase. Give the scenario a longer plan.");
    }
    if (!(seen.scopes().orElse(null) instanceof Answer.Given<List<String>> closed)) {
      return Optional.of("but no scope provider answers.");
    }
    return closed.value().containsAll(finding.scopes())
        ? Optional.of(
            "but the scope provider has closed " + String.join(", ", finding.scopes()) + ".")
        : Optional.empty();
  }

  private static String describeMissing(
      Expectation expected, List<FindingComparison> comparisons, ResolvedScenario scenario) {
    long reported =
        comparisons.stream().mapToLong(step -> step.timesReported(expected)).max().orElse(0);
    return reported == 0
        ? "Missing: no step reports " + expected + "."
        : "Missing: %s is expected %d times and reported %s."
            .formatted(
                expected,
                Collections.frequency(scenario.expectations(), expected),
                Text.count(reported, "time"));
  }

  private static Verdict needs(List<String> leftOut, String seen) {
    return Verdict.skipped(
        "%s, but this check leaves out %s. Check every step, or name the scenario's own under steps."
            .formatted(seen, String.join(", ", leftOut)));
  }
}
