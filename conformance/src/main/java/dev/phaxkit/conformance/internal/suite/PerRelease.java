package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The same cases for several releases. Ids carry the release only when there are several. */
final class PerRelease {
  private PerRelease() {}

  static List<Case> cases(List<Release> releases, Function<@Nullable Release, List<Case>> build) {
    List<Release> distinct = releases.stream().distinct().toList();
    if (distinct.size() <= 1) {
      return build.apply(distinct.isEmpty() ? null : distinct.get(0));
    }
    return distinct.stream()
        .flatMap(release -> build.apply(release).stream().map(test -> test.at(release)))
        .toList();
  }
}
