package dev.phaxkit.conformance.internal.cases;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.Glob;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which cases run, and how their verdicts count. */
public record Policy(
    List<String> only, List<String> skip, boolean strict, @Nullable Path baseline) {
  public static final Policy DEFAULT = new Policy(List.of(), List.of(), false, null);

  /**
   * Apply it to a suite.
   *
   * @param everyCase what a baseline entry may name, which is more than a narrowed suite holds
   */
  public Suite apply(Suite suite, Supplier<List<Case>> everyCase) {
    List<Glob> wanted = only.stream().map(glob -> glob(glob, "--only")).toList();
    for (Glob glob : wanted) {
      if (suite.cases().stream().noneMatch(test -> test.matches(glob))) {
        throw new CannotTestException(
            "--only " + glob + " matches no case: ids are paths, so a group is written GROUP/**");
      }
    }
    List<Case> cases =
        suite.cases().stream()
            .filter(this::selects)
            .map(test -> strict ? test.map(Policy::failWarning) : test)
            .toList();
    int leftOut = suite.cases().size() - cases.size();
    Suite narrowed =
        suite.withCases(
            baseline == null ? cases : Baseline.read(baseline).apply(cases, everyCase.get()));
    return leftOut == 0
        ? narrowed
        : narrowed.partialBecause(
            "This run is partial: "
                + leftOut
                + " of "
                + suite.cases().size()
                + " cases are filtered out.");
  }

  public boolean selects(Case test) {
    return !skips(test)
        && (only.isEmpty() || only.stream().anyMatch(glob -> test.matches(glob(glob, "--only"))));
  }

  /** Tell whether {@code --skip} names a case. */
  public boolean skips(Case test) {
    return skip.stream().anyMatch(glob -> test.matches(glob(glob, "--skip")));
  }

  static Glob glob(String pattern, String source) {
    try {
      return Glob.of(pattern);
    } catch (IllegalArgumentException e) {
      throw new CannotTestException(source + ": " + e.getMessage());
    }
  }

  private static Verdict failWarning(Verdict verdict) {
    return verdict.status() == Status.WARNED ? verdict.withStatus(Status.FAILED) : verdict;
  }
}
