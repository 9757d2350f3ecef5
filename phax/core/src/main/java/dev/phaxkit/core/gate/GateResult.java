package dev.phaxkit.core.gate;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One attempt at a gate: the steps that ran, of which only the last can have failed. If the guard
 * failed it, a result that says so comes before them.
 */
public record GateResult(List<StepResult> steps) {
  /**
   * Add the guard's verdict, whether or not the steps passed.
   *
   * @param undo says how to undo a change
   */
  public GateResult guardedBy(List<CheckChange> changes, Function<CheckChange, String> undo) {
    List<StepFinding> failing = new ArrayList<>();
    for (CheckChange change : changes) {
      if (change.fails()) {
        String rule = Json.word(change.kind());
        failing.add(
            new ReportedFinding(
                Finding.of(
                    change.id(), rule, change.place(), change.what() + ". " + undo.apply(change))));
      }
    }
    if (failing.isEmpty()) {
      return this;
    }
    StepResult guard =
        new StepResult(
            StepResult.Status.FAILED,
            Text.count(failing.size(), "change") + " to the project's checks must be undone",
            new StepResult.Findings(failing, List.of(), List.of()),
            "",
            "");
    return new GateResult(Stream.concat(Stream.of(guard), steps.stream()).toList());
  }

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
