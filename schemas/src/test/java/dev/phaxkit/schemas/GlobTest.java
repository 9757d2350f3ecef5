package dev.phaxkit.schemas;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      docs/**, docs/.vitepress/config.ts, true
      docs/**, docs, true
      docs/**, docs2/a, false
      **/a.ts, a.ts, true
      src/*/schemas/**, src/x/schemas/y/z, true
      src/*/schemas/**, src/x/y/schemas/z, false
      *.md, .md, true
      *.md, docs/a.md, false
      *.md, A.MD, false
      a?b, a😀b, true
      a?b, a/b, false
      a?b, ab, false
      [ab], a, false
      ![ab], ![ab], true
      src, src/a.ts, false
      """)
  void matchesAsTheDialectSays(String glob, String path, boolean matches) {
    assertThat(Glob.of(glob).matches(path)).isEqualTo(matches);
  }

  @Test
  void aRefusedPatternSaysHowToMendIt() {
    assertThatThrownBy(() -> Glob.of("src/"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("end it with /**");
  }

  @Test
  void patternsThatDefeatBacktrackingStillEnd() {
    assertThat(Glob.of("*a".repeat(200) + "b").matches("a".repeat(2000))).isFalse();
    assertThat(Glob.of("**/a/".repeat(200) + "b").matches("a/".repeat(2000) + "a")).isFalse();
  }

  @Property(seed = "26", tries = 3000)
  void agreesWithARegularExpression(
      @ForAll @Size(min = 1, max = 4)
          List<@Chars({'a', 'b', '*', '?'}) @StringLength(min = 1, max = 3) String> pieces,
      @ForAll @Size(min = 1, max = 4)
          List<@Chars({'a', 'b'}) @StringLength(min = 1, max = 3) String> names) {
    List<String> segments =
        pieces.stream().map(piece -> piece.contains("**") ? "**" : piece).toList();
    String regex =
        segments.stream()
            .map(
                s ->
                    s.equals("**")
                        ? "([^/]+/)*"
                        : s.replace("*", "[^/]*").replace("?", "[^/]") + "/")
            .collect(joining());
    String path = String.join("/", names);

    assertThat(Glob.of(String.join("/", segments)).matches(path))
        .isEqualTo((path + "/").matches(regex));
  }
}
