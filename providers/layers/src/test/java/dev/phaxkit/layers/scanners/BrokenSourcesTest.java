package dev.phaxkit.layers.scanners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenSourcesTest {
  @ParameterizedTest
  @ValueSource(strings = {"script", "python", "go", "java"})
  void aProgramThatIsCutOffOrDamagedAnywhereIsStillScanned(String language) throws IOException {
    Grammar grammar = new Grammar(language);
    Random random = new Random(26);
    for (int i = 0; i < 150; i++) {
      byte[] whole = grammar.program(random).getBytes(UTF_8);
      byte[] input = Arrays.copyOf(whole, 1 + random.nextInt(whole.length));
      input[random.nextInt(input.length)] = (byte) random.nextInt(256);

      assertThatCode(() -> ScannerFuzzer.fuzzerTestOneInput(input))
          .as(new String(input, UTF_8))
          .doesNotThrowAnyException();
    }
  }

  // The limit is there to end a scan that would take hours, and measures nothing.
  @Tag("slow")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(<a>{",
        "`${",
        "=/[",
        "f'{",
        "import(`",
        "<script '",
        "class A<",
        "(<a<",
        "from a",
        "{A a;",
        "import(/*"
      })
  void whatIsOpenedAgainAndAgainExhaustsNeitherTheStackNorTheClock(String opening) {
    byte[] input = opening.repeat(1_000_000 / opening.length()).getBytes(UTF_8);

    assertThatCode(() -> ScannerFuzzer.fuzzerTestOneInput(input)).doesNotThrowAnyException();
  }
}
