package dev.phaxkit.conformance.internal.host.golden;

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
    assertThat(Wildcards.matches(golden.replace(';', '\n'), text.replace(';', '\n')))
        .isEqualTo(matches);
  }

  @Test
  void aWildcardSpansALineOfAnyLength() {
    assertThat(Wildcards.matches("a[..]z", "a" + "m".repeat(1_000_000) + "z")).isTrue();
  }
}
