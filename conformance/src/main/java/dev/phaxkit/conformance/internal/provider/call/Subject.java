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
}
