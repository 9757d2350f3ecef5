package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.process.Outcome;

/** Judge a step by the rules for the kind of output that it declares. */
public final class StepJudge {
  static final String GATE_STEP = "gate step";

  private StepJudge() {}

  /** For a log step, the outcome's stdout is its whole log. */
  public static StepResult judge(
      String command, GateStep.Output output, Outcome outcome, ClosedScopes closed) {
    return judge(new FinishedStep(GATE_STEP, command, outcome), output, closed);
  }

  static StepResult judge(FinishedStep step, GateStep.Output output, ClosedScopes closed) {
    return switch (output) {
      case LOG ->
          step.exitFailure()
              .map(step::failedWithLog)
              .orElseGet(() -> step.withFindings(StepResult.Findings.NONE, ""));
      case DIAGNOSTICS -> DiagnosticsVerdict.on(step, closed);
      case GATE_REPORT -> GateReportVerdict.on(step);
    };
  }
}
