package dev.phaxkit.core.gate;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Which steps a phase runs, and the verdict on them. This starts no process, so that phax and the
 * kit can each run the steps in their own way and still give one verdict.
 */
public record Gate(List<GateStep> steps, boolean lastPhase) {
  /** The variable that gives every step the commit to compare with, as a request's base does. */
  public static final String BASE_VARIABLE = "PHAX_BASE";

  /** Choose a phase's steps from the profile that a config has in use. */
  public static Gate of(Config config, boolean lastPhase) {
    return new Gate(
        config.gateSteps().stream()
            .filter(step -> lastPhase || step.firing() == GateStep.Firing.EVERY_PHASE)
            .toList(),
        lastPhase);
  }

  /** Tell whether a scope provider, if there is one, is asked before the steps. */
  public boolean asksScopes() {
    return !lastPhase
        && steps.stream().anyMatch(step -> step.output() == GateStep.Output.DIAGNOSTICS);
  }

  /**
   * Judge one attempt, which ends at the first step that does not pass.
   *
   * @param scopes what the scope provider answered, if it was asked
   * @param outcomes gives a step's outcome. It is called in order, and only for the steps that the
   *     attempt reaches. For a log step, the outcome's stdout is its log.
   */
  public GateResult judge(
      Optional<Answer<List<String>>> scopes, Function<GateStep, Outcome> outcomes) {
    if (scopes.orElse(null) instanceof Answer.Failed<List<String>> failed) {
      return new GateResult(List.of(StepResult.blocked(failed.reason(), StepResult.Findings.NONE)));
    }
    ClosedScopes closed =
        lastPhase
            ? new ClosedScopes.All()
            : scopes
                .<ClosedScopes>map(answer -> new ClosedScopes.Some(Set.copyOf(answer.orFail())))
                .orElse(new ClosedScopes.Unknown());
    List<StepResult> results = new ArrayList<>();
    for (GateStep step : steps) {
      StepResult result =
          StepJudge.judge(step.command().text(), step.output(), outcomes.apply(step), closed);
      results.add(result);
      if (result.status() != StepResult.Status.PASSED) {
        break;
      }
    }
    return new GateResult(results);
  }
}
