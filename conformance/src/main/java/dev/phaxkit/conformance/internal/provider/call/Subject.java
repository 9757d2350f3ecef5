package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.List;

/**
 * A provider to check.
 *
 * @param name what its case ids start with: the hook, and a number from the second gate step on
 * @param declared whether the command comes from the config
 * @param getsRequest false for a gate step whose stdin is closed
 */
public record Subject(
    Hook hook,
    HookSpec spec,
    String name,
    List<String> command,
    boolean declared,
    boolean getsRequest) {
  /** Return the command as a config would hold it. */
  public String commandText() {
    return String.join(" ", command);
  }

  public boolean isGateStep() {
    return spec.configKey().isEmpty();
  }

  /** Tell whether the gate judges its answer: it is a gate step, or the acceptance provider. */
  public boolean isInGate() {
    return spec.answerDescribesTree();
  }

  /** Tell whether it reports findings about files, as the gate's providers and the brief do. */
  public boolean reportsFindings() {
    return isInGate() || spec.fieldAboutTheTree().isPresent();
  }

  public boolean givesIds() {
    return reportsFindings() && hook != Hook.DIAGNOSTICS;
  }
}
