package dev.phaxkit.conformance.internal.host;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one step left behind.
 *
 * @param exit its exit code, or nothing if it had to be stopped
 * @param calls what each stand-in has recorded since the case began
 */
record Observation(
    Optional<Integer> exit, String stdout, String stderr, Map<String, List<Call>> calls) {
  /**
   * One call of a stand-in.
   *
   * @param args its name and arguments, as a shell line
   * @param env one {@code NAME=value} per line
   */
  record Call(String args, String cwd, String env, String stdin) {}
}
