package dev.phaxkit.core.gate;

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
    Status status, String reason, Findings findings, String log, String warning) {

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
   * @param pending the findings that will fail only in a later phase
   */
  public record Findings(
      List<StepFinding> failing, List<StepFinding> pending, List<GateReport.ReviewNote> review) {
    static final Findings NONE = new Findings(List.of(), List.of(), List.of());
  }

  static StepResult blocked(String reason, Findings findings) {
    return new StepResult(Status.BLOCKED, Text.oneLine(reason), findings, "", "");
  }

  /** Return this result with some words added to its reason. */
  StepResult withRemark(String remark) {
    return new StepResult(status, reason + remark, findings, log, warning);
  }
}
