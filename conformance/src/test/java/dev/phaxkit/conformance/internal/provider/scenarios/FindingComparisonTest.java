package dev.phaxkit.conformance.internal.provider.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingComparisonTest {
  private static final Set<String> TREE = Set.of("src/a.js", "src/b.js");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2   | src/a.js:2 src/a.js:2 | true  |
          2   | src/a.js:2 src/b.js:9 | true  |
          2 2 | src/a.js:2            | false |
          2   | src/b.js:2            | false |
          2   | src/a.js:2 src/a.js:3 | true  | Unexpected: step reports r at src/a.js:3
          2 3 | src/a.js:3 src/a.js:4 | true  | One line off: step reports r at src/a.js:3, not on line 2
          2 5 | src/a.js:2 src/a.js:4 | true  | One line off: step reports r at src/a.js:4, not on line 5
          1   | src/a.js:0            | true  | No line:
          0   | src/a.js:1            | true  | Wrong line: step reports r at src/a.js:1, and it should have no line
          -1  | src/a.js:7            | true  |
          2   | ./src/a.js:2          | true  | Wrong path: step reports r in ./src/a.js, not src/a.js. It starts with ./.
          2   | a.js:2                | true  | Wrong path: step reports r in a.js, not src/a.js. It is relative to src/.
          """)
  void aFindingThatNearlyMeetsAnExpectationIsReportedAsThat(
      String lines, String places, boolean accountedFor, @Nullable String firstProblem) {
    List<Expectation> expected =
        Stream.of(lines.split(" ", -1))
            .map(line -> Expectation.at("r", "src/a.js", Integer.parseInt(line)))
            .toList();
    List<SeenFinding> reported =
        Stream.of(places.split(" ", -1)).map(place -> finding(place, "")).toList();

    FindingComparison comparison =
        new FindingComparison("step", expected, reported, reported, Set.of("src/a.js"));

    assertThat(expected.stream().allMatch(comparison::accountsFor)).isEqualTo(accountedFor);
    if (firstProblem == null) {
      assertThat(comparison.problems()).isEmpty();
    } else {
      assertThat(comparison.problems().get(0)).startsWith(firstProblem);
    }
  }

  @Test
  void anOldFindingIsKnownByTheTextOfItsLineWhereverThatMoves() {
    List<SeenFinding> after =
        List.of(finding("src/a.js:1", "var b"), finding("src/a.js:2", "var a"));

    assertThat(NewFindings.of(List.of(finding("src/a.js:1", "var a")), after))
        .containsExactly(after.get(0));
  }

  private static SeenFinding finding(String place, String source) {
    String[] parts = place.split(":", -1);
    return new SeenFinding(
        "",
        "r",
        parts[0],
        Integer.parseInt(parts[1]),
        TREE.contains(parts[0]),
        source,
        "m",
        null,
        List.of());
  }
}
