package dev.phaxkit.conformance.internal.host.golden;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What was seen when one step had run.
 *
 * @param exit its exit code, or nothing if it had to be stopped
 * @param calls what each stand-in has recorded since the case began
 */
public record Observation(
    Optional<Integer> exit, String stdout, String stderr, Map<String, List<Call>> calls) {
  /**
   * One call of a stand-in.
   *
   * @param args its name and arguments, as a shell line
   * @param env one {@code NAME=value} per line
   */
  public record Call(String args, String cwd, String env, String stdin) {}
}
