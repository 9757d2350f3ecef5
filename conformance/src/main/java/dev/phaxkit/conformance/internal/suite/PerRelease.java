package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.util.List;
import java.util.function.Function;

/** Build a suite's cases once for each release that the user named. */
final class PerRelease {
  private PerRelease() {}

  /** With no release, build them for this project's phax. With several, each id ends in its own. */
  static List<Case> cases(List<Release> releases, Function<Dialect, List<Case>> build) {
    List<Release> distinct = releases.stream().distinct().toList();
    if (distinct.isEmpty()) {
      return build.apply(Dialect.THIS_PHAX);
    }
    return distinct.stream()
        .flatMap(
            release ->
                build.apply(new Dialect.Upstream(release)).stream()
                    .map(test -> distinct.size() == 1 ? test : test.at(release)))
        .toList();
  }
}
