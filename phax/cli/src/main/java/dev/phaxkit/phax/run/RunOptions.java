package dev.phaxkit.phax.run;

import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.phax.agent.Turn;
import dev.phaxkit.phax.agent.Usage;
import java.time.Duration;
import java.util.OptionalDouble;

/**
 * What bounds one {@code run} or {@code resume}, and how much it shows. None of it is saved.
 *
 * @param maxCost in dollars, for the whole run
 * @param waits whether to sleep through a rate limit
 */
public record RunOptions(
    Duration stepLimit,
    Duration idleLimit,
    OptionalDouble maxCost,
    boolean waits,
    boolean verbose) {
  public static final RunOptions DEFAULT =
      new RunOptions(
          GateRunner.STEP_LIMIT, Turn.Limits.DEFAULT.idle(), OptionalDouble.empty(), false, false);

  /**
   * Return the flags that keep these bounds in a resume. A cost limit that is used up is granted
   * once more.
   */
  String flagsToGoOn(double spent) {
    String flags =
        (stepLimit.equals(DEFAULT.stepLimit) ? "" : " --step-limit " + flagValue(stepLimit))
            + (idleLimit.equals(DEFAULT.idleLimit) ? "" : " --idle-limit " + flagValue(idleLimit))
            + (waits ? " --wait" : "");
    if (maxCost.isEmpty()) {
      return flags;
    }
    double limit = maxCost.getAsDouble();
    return flags + " --max-cost " + Usage.money(spent < limit ? limit : spent + limit).substring(1);
  }

  private static String flagValue(Duration limit) {
    return limit.toSecondsPart() == 0 ? limit.toMinutes() + "m" : limit.toSeconds() + "s";
  }
}
