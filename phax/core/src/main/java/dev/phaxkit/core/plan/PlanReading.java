package dev.phaxkit.core.plan;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.util.List;
import java.util.Optional;

/** The result of reading a plan: either the plan, or the faults that keep it from parsing. */
public record PlanReading(Optional<Plan> plan, List<PlanFault> faults) {
  static PlanReading refused(List<PlanFault> faults) {
    return new PlanReading(Optional.empty(), faults);
  }

  /** Return the plan, or end the command with every fault and exit code 2. */
  public Plan orFail(String name) {
    return plan.orElseThrow(
        () ->
            new PhaxException(
                ExitCode.BAD_INPUT,
                name + " is not a valid plan",
                faults.stream().map(PlanFault::toString).toList()));
  }
}
