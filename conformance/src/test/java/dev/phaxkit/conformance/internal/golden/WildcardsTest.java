package dev.phaxkit.conformance.internal.golden;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildcardsTest {
  @ParameterizedTest
  @CsvSource({
    "a;, a;, true",
    "a;, a, false",
    "a;, a;b;, false",
    "a.c, abc, false",
    "a[..]c;, abbc;, true",
    "a[..]c;, ac;, true",
    "a[..]c;, a;c;, false",
    "[..];, ;, false",
    "[..];, a;b;, false",
    "a;...;z;, a;z;, true",
    "a;...;z;, a;z;m;z;, true",
    "a;...;z;, a;z;m;, false",
    "...;b;...;, a;b;c;, true",
    "...;b;...;, a;c;, false"
  })
  void aGoldenMatchesWholeLines(String golden, String text, boolean matches) {
    assertThat(Wildcards.matchesLines(golden.replace(';', '\n'), text.replace(';', '\n')))
        .isEqualTo(matches);
  }

  @Test
  void aWildcardSpansALineOfAnyLength() {
    assertThat(Wildcards.matchesLines("a[..]z", "a" + "m".repeat(1_000_000) + "z")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "a[..]c, xabcx, 4",
    "a[..]c, a;c abc, 7",
    "a[..]c, a;c, -1",
    "[..]b[..], abc, 2",
    "a[..];b, axx;b, 5",
    "a[..];b, a;;b, -1"
  })
  void aSearchKeepsEachWildcardInsideOneLine(String golden, String text, int end) {
    assertThat(Wildcards.endOf(golden.replace(';', '\n'), text.replace(';', '\n'), 0))
        .isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({"a[..]c, abd", "a[..]c, xac", "ab[..]bc, abc", "a[..]x[..]c, abc", "a.c, abc"})
  void aWildcardCoversNothingElse(String golden, String text) {
    assertThat(Wildcards.matches(Wildcards.pieces(golden), text)).isFalse();
  }
}
