package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.Markdown;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;

/**
 * The verdict on one gate step.
 *
 * @param reason one line on why it did not pass; empty if it did
 * @param log what the agent gets in place of findings; empty if there are findings
 * @param warning one line for the person; usually empty
 */
public record StepResult(
    String command, Status status, String reason, Findings findings, String log, String warning) {

  /** How a step, or a whole gate, ended. */
  public enum Status {
    PASSED,
    /** The agent is asked to fix it. */
    FAILED,
    /** It failed for a reason that an agent cannot fix, so no fix turn is spent. */
    BLOCKED
  }

  /**
   * What a step's document held.
   *
   * @param diagnostics the failing findings of a diagnostics step
   * @param reported the findings of a gate report, all of which fail
   */
  public record Findings(
      List<Diagnostic> diagnostics,
      List<Finding> reported,
      List<Pending> pending,
      List<GateReport.ReviewNote> review) {
    static final Findings NONE = new Findings(List.of(), List.of(), List.of(), List.of());

    int failing() {
      return diagnostics.size() + reported.size();
    }
  }

  static StepResult of(String noun, String command, Findings findings, String warning) {
    return findings.failing() == 0
        ? new StepResult(command, Status.PASSED, "", findings, "", warning)
        : new StepResult(
            command,
            Status.FAILED,
            noun + " reported " + Text.count(findings.failing(), "failing finding"),
            findings,
            "",
            warning);
  }

  static StepResult failed(String command, String reason, String log) {
    return new StepResult(command, Status.FAILED, Text.oneLine(reason), Findings.NONE, log, "");
  }

  static StepResult blocked(String command, String reason, Findings findings) {
    return new StepResult(command, Status.BLOCKED, Text.oneLine(reason), findings, "", "");
  }

  /** Return this result with some words added to its reason. */
  StepResult withRemark(String remark) {
    return new StepResult(command, status, reason + remark, findings, log, warning);
  }

  /** Return what a message calls a step. */
  static String noun(String command) {
    return "gate step " + Markdown.code(command);
  }
}
