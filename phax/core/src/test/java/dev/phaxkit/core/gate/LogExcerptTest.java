package dev.phaxkit.core.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogExcerptTest {
  @Test
  void aShortLogIsKeptWhole() {
    assertThat(LogExcerpt.of("one\r\n\u001b[31mtwo\u001b[0m\n", 100)).isEqualTo("one\ntwo");
  }

  @Test
  void aLongLogKeepsItsEndsAndItsErrorsAndCountsEveryMissingLine() {
    List<String> lines =
        new ArrayList<>(
            IntStream.range(0, 20_000)
                .mapToObj(i -> i % 10 == 5 ? "ERROR retry " + i : "step " + i + " is fine")
                .toList());
    lines.set(9_000, "AssertionError: the total is wrong");
    lines.set(9_001, "  at Cart.total");

    String excerpt = LogExcerpt.of(String.join("\n", lines), 4000);

    assertThat(excerpt)
        .startsWith("step 0 is fine\n")
        .contains("AssertionError: the total is wrong\n  at Cart.total\n")
        .endsWith("step 19999 is fine")
        .hasSizeLessThan(4400);
    int next = 0;
    for (String line : excerpt.lines().toList()) {
      if (line.endsWith(" left out …]")) {
        next += Integer.parseInt(line.replaceAll("\\D", ""));
      } else {
        assertThat(line).isEqualTo(lines.get(next++));
      }
    }
    assertThat(next).isEqualTo(lines.size());
  }
}
