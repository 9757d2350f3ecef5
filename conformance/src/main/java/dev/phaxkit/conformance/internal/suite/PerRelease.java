package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.util.List;
import java.util.function.Function;

/** Build a suite's cases once for each stretch of releases. */
final class PerRelease {
  private PerRelease() {}

  /**
   * With no stretch, build them for this project's phax. With several, each id ends in its release.
   */
  static List<Case> cases(List<ReleaseSpan> stretches, Function<Dialect, List<Case>> build) {
    if (stretches.isEmpty()) {
      return build.apply(Dialect.THIS_PHAX);
    }
    return stretches.stream()
        .map(ReleaseSpan::first)
        .flatMap(
            release ->
                build.apply(new Dialect.Upstream(release)).stream()
                    .map(test -> stretches.size() == 1 ? test : test.at(release)))
        .toList();
  }

  static List<String> notes(List<ReleaseSpan> stretches) {
    return stretches.stream()
        .filter(stretch -> !stretch.first().equals(stretch.last()))
        .map(
            stretch ->
                stretch.first()
                    + " stands for "
                    + stretch
                    + ", in which nothing that is checked changed.")
        .toList();
  }
}
