package dev.phaxkit.schemas.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void foldingJoinsLinesAndKeepsOtherSpacing() {
    assertThat(Text.oneLine("\n a  b \r\n\t c\rd\n")).isEqualTo("a  b c d");
  }

  @Test
  void foldingDropsColoursTitlesAndBells() {
    assertThat(Text.oneLine("\033[1;31mred\033[0m \033]0;title\007x\007\033(B")).isEqualTo("red x");
  }

  @Property(seed = "26")
  void foldedTextIsOneCleanLineAndFoldsNoFurther(
      @ForAll @Chars({'a', ' ', '\n', '\r', 0x1b, '[', ']', 'm', 7, 0x85, 0x9b, 0x2028})
          String text) {
    String line = Text.oneLine(text);

    assertThat(line).doesNotContainPattern("[\\p{Cc}\\p{Zl}]").isEqualTo(Text.oneLine(line));
  }

  @Test
  void clippingCountsCodePoints() {
    assertThat(Text.clip("😀".repeat(4), 4)).isEqualTo("😀😀😀😀");
    assertThat(Text.clip("😀a-b😀", 4)).isEqualTo("😀a … b😀");
  }

  @Test
  void aQuotedValueShowsItsControlCharacters() {
    assertThat(Text.quote("a\n\033")).isEqualTo("\"a\\n\\u001b\"");
  }

  @Test
  void onlyANearWordIsSuggested() {
    assertThat(Spelling.nearest("Architcture", List.of("orient", "architecture")))
        .contains("architecture");
    assertThat(Spelling.nearest("zzzzzz", List.of("orient", "architecture"))).isEmpty();
  }
}
