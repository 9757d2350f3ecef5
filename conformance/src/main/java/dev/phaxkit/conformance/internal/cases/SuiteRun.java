package dev.phaxkit.conformance.internal.cases;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.internal.json.Json;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A suite that has run, with its results in the suite's order. */
public record SuiteRun(Suite suite, List<Result> results, Duration duration) {
  public long count(Status status) {
    return results.stream().filter(result -> result.status() == status).count();
  }

  /** Return a line for each provider that says what its answers held. */
  public List<String> evidence() {
    return suite.evidence().get();
  }

  /** Return what a saved report says beside its verdicts. */
  public List<String> remarks() {
    return Stream.of(List.of(suite.provenance().line()), suite.notes(), evidence())
        .flatMap(List::stream)
        .toList();
  }

  public boolean testedNothing() {
    return count(Status.SKIPPED) == results.size();
  }

  public boolean isPartial() {
    return suite.partial() || results.size() < suite.cases().size();
  }

  /** Return 0 if it conforms, 1 if it does not, and 2 if that could not be found out. */
  public int exitCode() {
    if (count(Status.FAILED) > 0) {
      return 1;
    }
    return testedNothing() || results.stream().anyMatch(result -> result.error() != null) ? 2 : 0;
  }

  public String conclusion() {
    return switch (exitCode()) {
      case 0 -> isPartial() ? "Conforms, as far as this partial run shows" : "Conforms";
      case 1 -> isPartial() ? "Does not conform (partial run)" : "Does not conform";
      default -> testedNothing() ? "Nothing was tested" : "Some cases could not be tested";
    };
  }

  public String counts() {
    return Arrays.stream(Status.values())
        .map(status -> count(status) + " " + Json.word(status))
        .collect(joining(", "));
  }
}
