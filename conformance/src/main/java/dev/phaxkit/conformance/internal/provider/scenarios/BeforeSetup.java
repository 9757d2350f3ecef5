package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Catch a step that passes when its tool is not installed, by calling it before setup has run. */
final class BeforeSetup {
  private final Scenario scenario;
  private final List<Trial> steps;
  private final Map<Trial, SeenAnswer> early = new HashMap<>();

  BeforeSetup(Scenario scenario, List<Trial> steps) {
    this.scenario = scenario;
    this.steps = steps;
  }

  void call(RehearsalTree tree) {
    try {
      Stage stage = new Stage(scenario, tree);
      for (Trial step : steps) {
        early.put(step, stage.withChange(() -> step.probe(step.request(stage))));
      }
    } catch (CannotTestException | Halt ignored) {
      // The scenario may need a file that setup makes. If it is faulty, its other cases say so.
    }
  }

  Verdict verdict() {
    Verdict untried =
        Verdict.skipped("Not tried: no step reports the scenario's findings after setup.");
    return Trials.worst(
        steps,
        untried,
        step -> {
          SeenAnswer answer = early.get(step);
          if (answer == null || step.drawn().isEmpty()) {
            return untried;
          }
          return answer.isClean()
              ? answer.about(
                  ScenarioRule.BEFORE_SETUP.unless(
                      List.of(
                          "%s passes this change before setup has run, and reports %s after it."
                              .formatted(step.name(), step.drawn().get(0)),
                          "With its tool missing, it would pass anything.")))
              : Verdict.passed();
        });
  }
}
