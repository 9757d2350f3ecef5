package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.schemas.internal.hook.HookSpec;

/**
 * How many calls the checks may make to a correct provider. Calls in a sandbox, for a scenario, or
 * to explain a finding are not counted.
 *
 * @param quick whether to send only the most ordinary request, and to repeat it once
 * @param extra how many more calls the user has allowed
 */
public record CallBudget(boolean quick, int extra) {
  public static final CallBudget USUAL = new CallBudget(false, 0);

  private static final int FOR_A_GATE_STEP = 6;
  private static final int FOR_OTHERS = 12;

  static int usualCalls(HookSpec spec) {
    return spec.configKey().isPresent() ? FOR_OTHERS : FOR_A_GATE_STEP;
  }
}
