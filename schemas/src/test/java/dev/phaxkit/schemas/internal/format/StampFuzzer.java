package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Pattern;

/** Fuzz a {@code $schema} URL. Run it with {@code bin/fuzz}. */
public final class StampFuzzer {
  private static final Stamp SHAPE = new Stamp("brief-report", new Release(0, 21, 0));
  private static final Pattern ACCEPTED =
      Pattern.compile(
          "https://docs\\.phax\\.run/schemas/brief-report/0+\\.0*(2[1-5]\\.[0-9]+|26\\.0+)\\.json");

  private StampFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String url = new String(input, UTF_8);
    Optional<String> refusal = SHAPE.refusal(url, new Release(0, 26, 0));
    if (refusal.isEmpty() != ACCEPTED.matcher(url).matches()) {
      throw new AssertionError("Wrong verdict: " + refusal);
    }
  }
}
