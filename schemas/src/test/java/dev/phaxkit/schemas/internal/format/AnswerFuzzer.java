package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.hook.Formats;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;

/** Fuzz a document as every format. Run it with {@code bin/fuzz}. */
public final class AnswerFuzzer {
  private AnswerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      Object json = Json.parse(input);
      for (Format<?> format : Formats.ALL) {
        read(format, json);
      }
    } catch (InvalidJsonException refusal) {
      requireOneLine(refusal.reason());
    }
  }

  private static <T> void read(Format<T> format, Object json) throws InvalidJsonException {
    Reading<T> reading = format.read(json);
    reading.problems().forEach(problem -> requireOneLine(problem.toString()));
    // Half a surrogate pair can be escaped in JSON, but has no UTF-8 to be written in.
    if (reading.value().isEmpty() || !UTF_8.newEncoder().canEncode(Json.compact(json))) {
      return;
    }
    if (!format
        .read(Json.parse(format.encode(reading.value().get())))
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
