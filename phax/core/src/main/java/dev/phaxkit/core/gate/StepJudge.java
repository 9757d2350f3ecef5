package dev.phaxkit.core.gate;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.config.ShellSyntax;
import dev.phaxkit.core.process.Outcome;

/** Judge a step by the rules for the kind of output that it declares. */
public final class StepJudge {

  private StepJudge() {}

  /** For a log step, the outcome's stdout is its whole log. */
  public static StepResult judge(
      String command, GateStep.Output output, Outcome outcome, ClosedScopes closed) {
    return judge(new FinishedStep("gate step", command, outcome), output, closed);
  }

  static StepResult judge(FinishedStep step, GateStep.Output output, ClosedScopes closed) {
    StepResult result =
        switch (output) {
          case LOG ->
              step.exitFailure()
                  .map(step::failedWithLog)
                  .orElseGet(() -> step.withFindings(StepResult.Findings.NONE, ""));
          case DIAGNOSTICS -> DiagnosticsVerdict.on(step, closed);
          case GATE_REPORT -> GateReportVerdict.on(step);
        };
    // A step that reported findings evidently ran as its author meant.
    return result.status() == StepResult.Status.PASSED || !result.findings().failing().isEmpty()
        ? result
        : result.withRemark(ShellSyntax.remarkOnFailure(new Command(step.command())));
  }
}
