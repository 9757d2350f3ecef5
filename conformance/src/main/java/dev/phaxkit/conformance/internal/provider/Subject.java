package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.Hook;
import java.util.List;

/**
 * A provider to check.
 *
 * @param name what its case ids start with: the hook, and a number from the second gate step on
 * @param declared whether the command comes from the config
 * @param getsRequest false for a gate step whose stdin is closed
 */
public record Subject(
    Protocol protocol, String name, List<String> command, boolean declared, boolean getsRequest) {
  public Hook hook() {
    return protocol.hook();
  }
}
