package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import java.util.List;

/**
 * Two phases that share some acceptance tests. One writes them, marked as expected failures, and
 * the other removes the marks and makes them pass. Lint checks that the pair makes sense.
 */
public record AcceptancePair(String writingPhase, String passingPhase, List<String> files) {
  /** Build the question for the writing phase's gate, given the commit that it was cut from. */
  public AcceptanceRequest authored(String base) {
    return new AcceptanceRequest.Authored(writingPhase, writingPhase, base, files);
  }

  /** Build the question for the passing phase's gate. Both commits are the writing phase's. */
  public AcceptanceRequest passed(String writingBase, String writingCommit) {
    return new AcceptanceRequest.Passed(
        passingPhase, writingPhase, writingBase, writingCommit, files);
  }
}
