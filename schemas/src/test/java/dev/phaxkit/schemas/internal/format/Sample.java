package dev.phaxkit.schemas.internal.format;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hold one document of a format's corpus.
 *
 * @param refusedAt the field path of its first problem, or null if it is accepted
 */
record Sample(String name, @Nullable String refusedAt, Object document) {
  static List<Sample> of(Format<?> format) throws IOException, InvalidJsonException {
    List<Sample> samples = new ArrayList<>();
    for (Object row : (List<?>) Json.parse(resource("/corpus/" + format + ".json"))) {
      Map<?, ?> fields = (Map<?, ?>) row;
      samples.add(
          new Sample(
              (String) fields.get("case"),
              (String) fields.get("refusedAt"),
              fields.get("document")));
    }
    return samples;
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream input = Sample.class.getResourceAsStream(name)) {
      return requireNonNull(input, name).readAllBytes();
    }
  }

  boolean isAccepted() {
    return refusedAt == null;
  }
}
