package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one provider answered in one scenario. The observer fills it, and the verdicts read it. */
final class ProviderObservations {
  private final Subject subject;
  private final ResolvedScenario scenario;
  private final Map<ScenarioCall, SeenAnswer> answers = new EnumMap<>(ScenarioCall.class);
  private List<String> likelyMissing = List.of();
  private @Nullable Halt stopped;

  ProviderObservations(Subject subject, ResolvedScenario scenario) {
    this.subject = subject;
    this.scenario = scenario;
  }

  SeenAnswer add(ScenarioCall call, SeenAnswer answer) {
    answers.put(call, answer);
    return answer;
  }

  void addLikelyMissing(List<String> lines) {
    likelyMissing = lines;
  }

  /** Note that its remaining calls could not be made. */
  void stoppedBy(Halt halt) {
    stopped = halt;
  }

  boolean isStopped() {
    return stopped != null;
  }

  Subject subject() {
    return subject;
  }

  String name() {
    return subject.name();
  }

  ResolvedScenario scenario() {
    return scenario;
  }

  List<String> likelyMissing() {
    return likelyMissing;
  }

  /** Return a call's answer if it was called for, and skip the case if it could not be made. */
  Optional<SeenAnswer> find(ScenarioCall call) {
    if (stopped != null && !answers.containsKey(call)) {
      throw stopped;
    }
    return Optional.ofNullable(answers.get(call));
  }

  SeenAnswer withoutChange() {
    return find(ScenarioCall.WITHOUT_CHANGE).orElseThrow();
  }

  SeenAnswer withChange() {
    return find(ScenarioCall.WITH_CHANGE).orElseThrow();
  }

  /**
   * Return those of an answer's findings that are not old. An acceptance provider has no old ones.
   */
  List<SeenFinding> freshIn(SeenAnswer answer) {
    return subject.hook() == Hook.ACCEPTANCE || answer.findings().isEmpty()
        ? answer.findings()
        : NewFindings.of(withoutChange().findings(), answer.findings());
  }

  /** Return the findings that the change drew, and any old one that the scenario expects. */
  List<SeenFinding> drawnIn(SeenAnswer answer) {
    Set<SeenFinding> fresh = Set.copyOf(freshIn(answer));
    return answer.findings().stream()
        .filter(
            finding ->
                fresh.contains(finding)
                    || scenario.expectations().stream().anyMatch(each -> each.isMetBy(finding)))
        .toList();
  }

  List<SeenFinding> drawn() {
    return drawnIn(withChange());
  }

  List<SeenFinding> drawnOnLines() {
    return drawn().stream().filter(finding -> finding.line() > 0).toList();
  }

  FindingComparison compare() {
    return new FindingComparison(
        name(),
        scenario.expectations(),
        withChange().findings(),
        freshIn(withChange()),
        scenario.files());
  }

  /** Report a call that gave no answer, under the rule that it broke if it broke one. */
  Verdict unanswered(SeenAnswer answer, ScenarioRule rule) {
    Verdict own = answer.call().verdict();
    boolean failed = answer.call().isFailure();
    List<String> lines = new ArrayList<>(likelyMissing);
    lines.add(
        0,
        name() + (failed ? ": " + own.message() : " does not answer: " + answer.whyUnanswered()));
    return failed ? own.withMessage(String.join("\n", lines)) : answer.about(rule.unless(lines));
  }
}
