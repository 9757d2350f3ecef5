package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario as it works out against the worktree.
 *
 * @param expectations those of its comments and of its {@code expect}, each with its line
 * @param created the files that exist only while the change is made
 * @param profile the gate profile that it or its plan names
 */
record ResolvedScenario(
    Scenario written,
    List<Expectation> expectations,
    PlanPosition position,
    List<String> created,
    Optional<String> profile) {
  /** Return the changed files, and those where findings are expected. */
  List<String> files() {
    return Stream.concat(
            written.changedFiles().stream(), expectations.stream().map(Expectation::file))
        .distinct()
        .toList();
  }
}
