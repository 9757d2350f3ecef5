package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndsBufferTest {
  private static final int KEPT = 256 << 10;

  @ParameterizedTest
  @ValueSource(
      ints = {0, KEPT, KEPT + 1, 2 * KEPT - 1, 2 * KEPT, 2 * KEPT + 1, 3 * KEPT, 5 * KEPT + 7})
  void keepsBothEndsHoweverTheBytesArrive(int length) throws IOException {
    Random random = new Random(length);
    String text = new String(random.ints(length, 'a', 'z').toArray(), 0, length);
    byte[] bytes = text.getBytes(UTF_8);
    EndsBuffer buffer = new EndsBuffer(KEPT);
    int done = 0;
    while (done < length) {
      int piece = Math.min(length - done, 1 + random.nextInt(2 * KEPT));
      buffer.write(bytes, done, piece);
      done += piece;
    }

    String expected =
        length <= 2 * KEPT
            ? text
            : text.substring(0, KEPT)
                + "\n[… "
                + Text.count(length - 2 * KEPT, "byte")
                + " left out …]\n"
                + text.substring(length - KEPT);
    assertThat(Arrays.mismatch(buffer.text().toCharArray(), expected.toCharArray())).isEqualTo(-1);
  }
}
