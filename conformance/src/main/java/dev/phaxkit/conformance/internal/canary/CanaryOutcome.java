package dev.phaxkit.conformance.internal.canary;

import dev.phaxkit.core.config.GateStep;
import java.util.List;

/** What became of one canary. */
sealed interface CanaryOutcome {
  record NotPlanted(String reason) implements CanaryOutcome {}

  record Caught() implements CanaryOutcome {}

  /**
   * No step failed because of the fault.
   *
   * @param files where it was planted, from the root
   * @param sawIt the steps that printed its failure, and passed
   * @param setAside the steps that failed on its harmless twin too
   */
  record Survived(List<String> files, List<GateStep> sawIt, List<GateStep> setAside)
      implements CanaryOutcome {}
}
