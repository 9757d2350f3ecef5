package dev.phaxkit.schemas.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.phaxkit.schemas.internal.json.InvalidJsonException.Fault;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
  private static final String DOCUMENT =
      "{\"a\": [true, false, null, -1.5e3, \"é\\u00e9\\n\"], \"b\": {}}";

  private static InvalidJsonException refusal(byte[] bytes) {
    return requireNonNull(
        catchThrowableOfType(InvalidJsonException.class, () -> Json.parse(bytes)), "accepted");
  }

  private static InvalidJsonException refusal(String text) {
    return refusal(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``              | EMPTY        | it is empty
      ` \t `          | EMPTY        | it is empty
      `\ufeff{}`      | BOM          | byte order mark
      Hello {}        | TEXT_BEFORE  | text before the value: "Hello {}"
      [info] {}       | TEXT_BEFORE  | text before
      12:00 {}        | TEXT_BEFORE  | text before
      {} done         | TEXT_AFTER   | text after the value: "done" (line 1, column 4)
      `{}\f`          | TEXT_AFTER   | text after
      `{}\u2003`      | TEXT_AFTER   | text after
      {}{}            | TWO_VALUES   | two values
      {"a":1,"a":2}   | REPEATED_KEY | repeated key, "a"
      {"a":1,}        | SYNTAX       | no trailing comma (line 1, column 7)
      {"a":[1,]}      | SYNTAX       | no trailing comma
      {/* why */}     | SYNTAX       | no comment
      {} // why       | SYNTAX       | no comment
      {'a':1}         | SYNTAX       | double-quote
      {"a":NaN}       | SYNTAX       | NaN
      no ledger found | SYNTAX       | it is text, not JSON
      """)
  void aRefusalNamesItsFault(String text, Fault fault, String reason) {
    assertThat(refusal(text).fault()).isEqualTo(fault);
    assertThat(refusal(text).reason()).contains(reason);
  }

  @Test
  void everyPrefixOfADocumentIsCutOff() {
    for (int end = 1; end < DOCUMENT.length(); end++) {
      String prefix = DOCUMENT.substring(0, end);
      assertThat(refusal(prefix).fault()).as(prefix).isEqualTo(Fault.CUT_OFF);
    }
  }

  @Test
  void invalidUtf8IsLocated() {
    assertThat(refusal(new byte[] {'"', (byte) 0xE9, '"'}).reason())
        .isEqualTo("it is not valid UTF-8 (at byte 2)");
  }

  @Test
  void nestingStopsPastTwoHundred() throws InvalidJsonException {
    String deepest = "[".repeat(200) + "]".repeat(200);

    assertThat(Json.compact(Json.parse(deepest.getBytes(UTF_8)))).isEqualTo(deepest);
    assertThat(refusal("[" + deepest + "]").fault()).isEqualTo(Fault.TOO_DEEP);
  }

  @Test
  void aSavedFileMayHaveABomAndCrlf() throws InvalidJsonException {
    assertThat(Json.parseFile("\ufeff{\r\n\"a\": 3.0\r\n}\r\n".getBytes(UTF_8)))
        .isEqualTo(Map.of("a", 3L));
  }

  @Test
  void damagedBytesGiveAValueThatRoundTripsOrAOneLineReason() throws InvalidJsonException {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      byte[] bytes = DOCUMENT.getBytes(UTF_8);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(140);
      }
      Object value;
      try {
        value = Json.parse(bytes);
      } catch (InvalidJsonException e) {
        assertThat(e.reason()).isNotBlank().doesNotContainPattern("\\p{Cc}");
        continue;
      }
      assertThat(Json.parse(Json.pretty(value).getBytes(UTF_8))).isEqualTo(value);
    }
  }
}
