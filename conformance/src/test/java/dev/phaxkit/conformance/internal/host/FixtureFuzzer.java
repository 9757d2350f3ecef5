package dev.phaxkit.conformance.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;

/** Fuzz a file of host cases. Run it with {@code bin/fuzz}. */
public final class FixtureFuzzer {
  private static final Templates SHARED =
      FixtureReader.templates(
          "templates.yaml", Resources.text("/dev/phaxkit/fixtures/templates.yaml"));

  private FixtureFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      FixtureReader.rules("fuzz.yaml", new String(input, UTF_8), SHARED);
    } catch (CannotTestException refusal) {
      if (!refusal.getMessage().startsWith("fuzz.yaml")) {
        throw refusal;
      }
    }
  }
}
