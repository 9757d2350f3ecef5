package dev.phaxkit.phax.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
      make deploy ENV=prod => make deploy
      cd web && npm run build 2>&1 | tail -5 => npm run
      python -m pytest tests/a.py => python -m pytest
      make test && git commit -m 'a; b' => git commit
      cargo fmt; ./tool "$X" => cargo fmt,./tool
      """)
  void aDeniedCommandLeadsToTheEntriesThatWouldGrantIt(String command, String entries) {
    assertThat(CommandGrants.missingFor(command, List.of("make test")))
        .containsExactly(entries.split(",", -1));
  }

  @Test
  void anActivityIsOneShortHarmlessLine() {
    assertThat(new Activity(Activity.Kind.RUNS, "echo \u001b[2J\nrm a\u202Eb").line())
        .isEqualTo("runs: echo \\u001b[2J\\nrm a\uFFFDb");
    assertThat(new Activity(Activity.Kind.WRITES, "a".repeat(5000)).line()).hasSizeLessThan(120);
  }

  @Test
  void aRunningTotalCountsOnlyWhatItGainedUnlessItStartedAgain() {
    Usage first = new Usage(100, 10, 0.5);

    assertThat(new Usage(300, 30, 2).since(first)).isEqualTo(new Usage(200, 20, 1.5));
    assertThat(new Usage(50, 5, 0.25).since(first)).isEqualTo(new Usage(50, 5, 0.25));
  }
}
