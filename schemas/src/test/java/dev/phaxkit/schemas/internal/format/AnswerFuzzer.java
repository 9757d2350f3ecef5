package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;

/** Fuzz a document as every format. Run it with {@code bin/fuzz}. */
public final class AnswerFuzzer {
  private AnswerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      Object json = Json.parse(input);
      Formats.ALL.forEach(format -> read(format, json));
    } catch (InvalidJsonException refusal) {
      requireOneLine(refusal.reason());
    }
  }

  private static <T> void read(Format<T> format, Object json) {
    Reading<T> reading = format.read(json);
    reading.problems().forEach(problem -> requireOneLine(problem.toString()));
    if (reading.problems().isEmpty()
        && !format
            .read(format.write(reading.value().orElseThrow()))
            .value()
            .equals(reading.value())) {
      throw new AssertionError(format + " does not read what it writes");
    }
  }

  private static void requireOneLine(String reason) {
    if (reason.isBlank() || reason.chars().anyMatch(Character::isISOControl)) {
      throw new AssertionError("Not one clean line: " + reason);
    }
  }
}
