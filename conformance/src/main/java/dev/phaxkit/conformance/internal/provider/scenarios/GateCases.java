package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.scenarios.Scenario.GateVerdict;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Judge the gate's steps together against one scenario. */
final class GateCases {
  private final Scenario scenario;
  private final List<Trial> steps;
  private final List<String> absentSteps;
  private final Rehearsal rehearsal;
  private final Once<Optional<Set<String>>> closedScopes;

  /**
   * Prepare the cases.
   *
   * @param absentSteps the config's steps that the scenario is for and this check leaves out
   * @param scopeProvider says which scopes are closed, if one is declared
   */
  GateCases(
      Scenario scenario,
      List<Trial> steps,
      List<String> absentSteps,
      Optional<Trial> scopeProvider,
      Rehearsal rehearsal) {
    this.scenario = scenario;
    this.steps = steps;
    this.absentSteps = absentSteps;
    this.rehearsal = rehearsal;
    closedScopes =
        new Once<>(
            () ->
                scopeProvider
                    .map(Trial::first)
                    .filter(SeenAnswer::isAnswered)
                    .map(answer -> Set.copyOf(answer.call().as(ScopesFormat.ANSWER))));
  }

  Verdict findings() {
    for (Trial step : steps) {
      SeenAnswer answer = step.first();
      boolean mayRefuse = scenario.verdict() == GateVerdict.REFUSED && answer.call().isRefusal();
      if (!answer.isAnswered() && !mayRefuse) {
        return unanswered(answer, ScenarioRule.FINDINGS, rehearsal);
      }
    }
    List<FindingComparison> comparisons = steps.stream().map(Trial::compare).toList();
    List<String> problems = new ArrayList<>();
    comparisons.forEach(comparison -> problems.addAll(comparison.problems()));
    List<Expectation> missing =
        stage().expectations().stream()
            // What is due later does not fail this phase's gate, so only the brief has to name it.
            .filter(each -> each.due() != Due.LATER || each.pending() != null)
            .filter(each -> comparisons.stream().noneMatch(step -> step.accountsFor(each)))
            .toList();
    if (absentSteps.isEmpty() && !missing.isEmpty()) {
      missing.forEach(each -> problems.add(describeMissing(each, comparisons)));
      steps.forEach(step -> problems.addAll(Silence.explain(step, missing, rehearsal)));
    }
    steps.forEach(step -> problems.addAll(pendingProblems(step)));
    if (problems.isEmpty() && !missing.isEmpty()) {
      return needsAbsentSteps("No step here reports " + missing.get(0));
    }
    Verdict verdict = ScenarioRule.FINDINGS.unless(problems);
    return steps.size() == 1 ? steps.get(0).first().about(verdict) : verdict;
  }

  Verdict verdict() {
    GateVerdict expected = requireNonNull(scenario.verdict());
    for (Trial step : steps) {
      // A crash fails the gate too, but it is not the failure that a scenario asks for.
      if (!step.first().call().isAccepted()) {
        return Verdict.skipped(
            "Not tried: " + step.name() + " gave no answer. See the case findings.");
      }
    }
    Map<GateVerdict, String> reasons = new EnumMap<>(GateVerdict.class);
    steps.forEach(step -> judge(step, reasons));
    GateVerdict actual =
        Stream.of(GateVerdict.REFUSED, GateVerdict.FAIL)
            .filter(reasons::containsKey)
            .findFirst()
            .orElse(GateVerdict.PASS);
    if (actual == expected) {
      return Verdict.passed();
    }
    if (!absentSteps.isEmpty() && actual.compareTo(expected) < 0) {
      return needsAbsentSteps("The steps here give the verdict " + Json.word(actual));
    }
    return ScenarioRule.VERDICT.unless(
        List.of(
            "The verdict is %s, not %s: %s."
                .formatted(
                    Json.word(actual),
                    Json.word(expected),
                    reasons
                        .getOrDefault(actual, "no step reports a finding that is due")
                        .replaceFirst("\\.$", ""))));
  }

  /** Report a call that gave no answer, under the rule that it broke if it broke one. */
  static Verdict unanswered(SeenAnswer answer, ScenarioRule rule, Rehearsal rehearsal) {
    List<String> hints = rehearsal.likelyMissing(answer, false);
    Verdict own = answer.call().verdict();
    if (answer.call().isFailure()) {
      return own.withMessage(
          Stream.concat(Stream.of(answer.provider() + ": " + own.message()), hints.stream())
              .collect(joining("\n")));
    }
    String summary = answer.provider() + " does not answer: " + answer.whyUnanswered();
    return answer.about(rule.unless(Stream.concat(Stream.of(summary), hints.stream()).toList()));
  }

  /** Tell whether a finding is a completion that waits for a scope that is still open. */
  boolean isPending(SeenFinding finding) {
    return !finding.scopes().isEmpty()
        && !stage().isLastPhase()
        && closedScopes.get().filter(closed -> !closed.containsAll(finding.scopes())).isPresent();
  }

  private void judge(Trial step, Map<GateVerdict, String> reasons) {
    SeenAnswer answer = step.first();
    if (!answer.isAnswered()) {
      reasons.putIfAbsent(GateVerdict.REFUSED, step.name() + ": " + answer.whyUnanswered());
      return;
    }
    // A diagnostics step's exit code does not count in this phax, but a gate report's does.
    if (answer.call().isFailure()) {
      reasons.putIfAbsent(GateVerdict.FAIL, step.name() + ": " + answer.call().summary());
    }
    for (SeenFinding finding : step.drawn()) {
      if (!finding.scopes().isEmpty() && !stage().isLastPhase() && closedScopes.get().isEmpty()) {
        reasons.putIfAbsent(
            GateVerdict.REFUSED,
            "no scope provider says when the completion " + finding + " is due");
      } else if (!isPending(finding)) {
        reasons.putIfAbsent(GateVerdict.FAIL, step.name() + " reports " + finding);
      }
    }
  }

  private List<String> pendingProblems(Trial step) {
    List<String> problems = new ArrayList<>();
    for (Expectation expected : stage().expectations()) {
      Boolean pending = expected.pending();
      for (SeenFinding finding : step.first().findings()) {
        if (pending != null && expected.isMetBy(finding) && pending != isPending(finding)) {
          problems.add(
              pending
                  ? "Not pending: " + step.name() + " reports " + finding + ", " + whyDue(finding)
                  : "Pending: %s reports %s, which waits for %s and so does not fail the gate."
                      .formatted(step.name(), finding, String.join(", ", finding.scopes())));
        }
      }
    }
    return problems;
  }

  private String whyDue(SeenFinding finding) {
    if (finding.scopes().isEmpty()) {
      return "which is not a completion.";
    }
    if (stage().isLastPhase()) {
      return "but nothing is pending in a plan's last phase. Give the scenario a longer plan.";
    }
    return closedScopes.get().isEmpty()
        ? "but no scope provider answers."
        : "but the scope provider has closed " + String.join(", ", finding.scopes()) + ".";
  }

  private String describeMissing(Expectation expected, List<FindingComparison> comparisons) {
    long reported =
        comparisons.stream().mapToLong(step -> step.timesReported(expected)).max().orElse(0);
    return reported == 0
        ? "Missing: no step reports " + expected + "."
        : "Missing: %s is expected %d times and reported %s."
            .formatted(
                expected,
                Collections.frequency(stage().expectations(), expected),
                Text.count(reported, "time"));
  }

  private Verdict needsAbsentSteps(String seen) {
    return Verdict.skipped(
        "%s, but this check leaves out %s. Check every step, or name the scenario's own under steps."
            .formatted(seen, String.join(", ", absentSteps)));
  }

  private Stage stage() {
    return steps.get(0).stage();
  }
}
