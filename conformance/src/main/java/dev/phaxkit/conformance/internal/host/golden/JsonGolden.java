package dev.phaxkit.conformance.internal.host.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compare a text with a JSON value, whose strings may hold {@link Wildcards}. */
final class JsonGolden {
  private JsonGolden() {}

  static Optional<Mismatch> compare(String name, Object expected, String actual) {
    Object found;
    try {
      found = Json.parse(actual.getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      String diff = Diffs.unified(name, Json.pretty(expected), actual);
      return Optional.of(new Mismatch(name + " is not JSON: " + e.reason(), diff));
    }
    Object wanted = filledFrom(expected, found);
    if (wanted.equals(found)) {
      return Optional.empty();
    }
    String diff = Diffs.unified(name, Json.pretty(wanted), Json.pretty(found));
    return Optional.of(new Mismatch(name + " differs from its golden", diff));
  }

  // Takes the found order of keys and the strings that match, so a diff shows only real faults.
  private static Object filledFrom(Object expected, @Nullable Object found) {
    if (expected instanceof Map<?, ?> wanted && found instanceof Map<?, ?> given) {
      Map<Object, Object> filled = new LinkedHashMap<>();
      given.keySet().stream().filter(wanted::containsKey).forEach(key -> filled.put(key, key));
      wanted.forEach((key, value) -> filled.put(key, filledFrom(value, given.get(key))));
      return filled;
    }
    if (expected instanceof List<?> wanted && found instanceof List<?> given) {
      return IntStream.range(0, wanted.size())
          .mapToObj(i -> filledFrom(wanted.get(i), i < given.size() ? given.get(i) : null))
          .toList();
    }
    if (expected instanceof String wanted && found instanceof String given) {
      return Wildcards.matches(wanted, given) ? given : wanted;
    }
    return expected;
  }
}
