package dev.phaxkit.conformance.internal;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.function.Function;

/** Read the JSON files that configure the kit. A faulty one stops the check as "could not test". */
public final class Documents {
  private Documents() {}

  public static <T> T read(byte[] bytes, String name, Function<Fields, T> reader) {
    try {
      Reading<T> reading =
          Reading.of(Json.parseFile(bytes), UnknownKeys.REFUSED, root -> root.object(reader));
      return reading
          .value()
          .orElseThrow(() -> new CannotTestException(name + ": " + reading.problems().get(0)));
    } catch (InvalidJsonException e) {
      throw new CannotTestException(name + " is not valid JSON: " + e.reason());
    }
  }
}
