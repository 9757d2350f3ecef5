package dev.phaxkit.conformance.internal.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenMergeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [{'id':'a','t':'{..}'}]                 | [{'id':'n','t':1},{'id':'a','t':2}]             | [{'id':'n','t':1},{'id':'a','t':'{..}'}]
          [{'id':'a','t':1},{'id':'b','t':'{..}'}] | [{'id':'b','t':2}]                             | [{'id':'b','t':'{..}'}]
          [{'id':'a','t':'{..}'},{'id':'b','t':1}] | [{'id':'b','t':1},{'id':'a','t':2}]            | [{'id':'b','t':1},{'id':'a','t':'{..}'}]
          [{'id':'a','s':1,'t':'{..}'}]           | [{'id':'n','s':1,'t':1},{'id':'a','s':2,'t':2}] | [{'id':'n','s':1,'t':1},{'id':'a','s':2,'t':'{..}'}]
          ['head','at [..]']                      | ['new','head','more','at 5']                    | ['new','head','more','at [..]']
          ['a','{..}']                            | ['b',7]                                         | ['b','{..}']
          """)
  void anElisionStaysWithItsValue(String golden, String actual, String expected)
      throws InvalidJsonException {
    GoldenMerge merge = new GoldenMerge(ElisionSyntax.RECORDED, json(golden), json(actual));

    assertThat(merge.merged()).isEqualTo(json(expected));
    assertThat(merge.lostElisions()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [{'id':'a','s':1,'t':'{..}'}] | [{'id':'b','s':1,'t':2}] | [0].t: "{..}"
          ['a','{..}']                  | ['a',1,2]                | [1]: "{..}"
          {'t':'at [..]'}               | {'t':'on 5'}             | t: "at [..]"
          {'a':{'t':'{..}'}}            | {'b':1}                  | a.t: "{..}"
          """)
  void anElisionWithNoSurePlaceIsDroppedAndNamed(String golden, String actual, String lost)
      throws InvalidJsonException {
    GoldenMerge merge = new GoldenMerge(ElisionSyntax.RECORDED, json(golden), json(actual));

    assertThat(merge.merged()).isEqualTo(json(actual));
    assertThat(merge.lostElisions()).containsExactly(lost);
  }

  @ParameterizedTest
  @ValueSource(strings = {"v[..]", "{..}", "[!..]", "{!..}", "[[..]]", "a {..} [..][!!..]"})
  void aTextThatLooksLikeAnElisionIsRecordedAsThatTextAlone(String text) {
    Object golden = ElisionSyntax.RECORDED.literalOf(text);

    assertThat(ElisionSyntax.RECORDED.isIn(golden)).isFalse();
    assertThat(GoldenMerge.matches(ElisionSyntax.RECORDED, golden, text)).isTrue();
    assertThat(GoldenMerge.matches(ElisionSyntax.RECORDED, golden, text.replace("..", "x")))
        .isFalse();
  }

  @Test
  void versionOneHasNoEscapes() {
    Object golden = ElisionSyntax.fromVersion1("[!..] at [..]");

    assertThat(GoldenMerge.matches(ElisionSyntax.RECORDED, golden, "[!..] at\n5")).isFalse();
    assertThat(GoldenMerge.matches(ElisionSyntax.RECORDED, golden, "[!..] at 5\n6")).isTrue();
    assertThat(GoldenMerge.matches(ElisionSyntax.RECORDED, golden, "[..] at 5")).isFalse();
  }

  @Test
  void aFixtureTakesAnyValueOnlyAsText() {
    assertThat(GoldenMerge.matches(ElisionSyntax.FIXTURE, "{..}", 1L)).isFalse();
    assertThat(GoldenMerge.matches(ElisionSyntax.FIXTURE, "a[..]", "a\nb")).isFalse();
  }

  private static Object json(String text) throws InvalidJsonException {
    return Json.parse(text.replace('\'', '"').getBytes(UTF_8));
  }
}
