package dev.phaxkit.core.gate;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.schemas.gate.GateReport;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One attempt at a gate: the steps that ran, of which only the last can have failed. If a protected
 * path changed, a failed result that says so comes before them.
 */
public record GateResult(List<StepResult> steps) {
  public StepResult.Status status() {
    return failure().map(StepResult::status).orElse(StepResult.Status.PASSED);
  }

  public boolean passed() {
    return failure().isEmpty();
  }

  public Optional<StepResult> failure() {
    return failures().stream().findFirst();
  }

  List<StepResult> failures() {
    return steps.stream().filter(step -> step.status() != StepResult.Status.PASSED).toList();
  }

  /** Return one line on why the gate did not pass, or an empty one. */
  public String reason() {
    return failure().map(StepResult::reason).orElse("");
  }

  public List<StepFinding> pending() {
    return steps.stream().flatMap(step -> step.findings().pending().stream()).toList();
  }

  public List<GateReport.ReviewNote> review() {
    return steps.stream().flatMap(step -> step.findings().review().stream()).toList();
  }

  /** Return the ids that the next attempt marks as still failing if it meets them again. */
  public Set<String> failingIds() {
    return steps.stream()
        .flatMap(step -> step.findings().failing().stream())
        .flatMap(finding -> finding.id().stream())
        .collect(toCollection(LinkedHashSet::new));
  }

  public List<String> warnings() {
    return steps.stream().map(StepResult::warning).filter(warning -> !warning.isEmpty()).toList();
  }
}
