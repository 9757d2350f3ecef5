package dev.phaxkit.junit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Watches a runner's output for word that tests were lost. When Surefire is told to ignore
 * failures, it may exit 0 after a JVM crashed or timed out, and its XML just lacks those tests. So
 * may pytest, after a call of {@code pytest.exit}. A non-zero exit is no safer, since old failures
 * may excuse it.
 */
final class LostTests extends OutputStream {
  private static final Pattern SIGN =
      Pattern.compile(
          "(?:\\S*ERROR\\S* .*?|\\S*! (?=_pytest))(The forked VM terminated without|There was a timeout"
              + "|There was an error in the forked process|Error occurred in starting fork"
              + "|_pytest\\.outcomes\\.Exit)");

  private final byte[] line = new byte[200];
  private int length;
  private Optional<String> sign = Optional.empty();

  @Override
  public synchronized void write(int b) {
    if (b != '\n' && length < line.length) {
      line[length++] = (byte) b;
    } else if (b == '\n') {
      String text = new String(line, 0, length, UTF_8);
      Matcher found = SIGN.matcher(text);
      if (sign.isEmpty() && found.lookingAt()) {
        sign = Optional.of(text.substring(found.start(1)).strip());
      }
      length = 0;
    }
  }

  /** Return the runner's first words about lost tests, if it had any. */
  synchronized Optional<String> sign() {
    return sign;
  }
}
