package dev.phaxkit.conformance.internal.host.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.golden.ElisionSyntax;
import dev.phaxkit.conformance.internal.golden.GoldenMerge;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Compare a text with a JSON value, whose strings may hold wildcards. */
final class JsonGolden {
  private JsonGolden() {}

  static Optional<Mismatch> compare(String name, Object golden, String actual) {
    Object found;
    try {
      found = Json.parse(actual.getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      String diff = Diffs.unified(name, Json.pretty(golden), actual);
      return Optional.of(new Mismatch(name + " is not JSON: " + e.reason(), diff));
    }
    Object expected = withOptionalStamp(golden, found);
    Object merged = new GoldenMerge(ElisionSyntax.FIXTURE, expected, found).merged();
    if (merged.equals(expected)) {
      return Optional.empty();
    }
    String diff = Diffs.unified(name, Json.pretty(expected), Json.pretty(merged));
    return Optional.of(new Mismatch(name + " differs from its golden", diff));
  }

  /** The key "$schema?" stands for a stamp that only some releases print. */
  private static Object withOptionalStamp(Object golden, Object found) {
    if (!(golden instanceof Map<?, ?> fields)) {
      return golden;
    }
    Map<Object, Object> settled = new LinkedHashMap<>(fields);
    Object stamp = settled.remove("$schema?");
    if (stamp != null && found instanceof Map<?, ?> printed && printed.containsKey("$schema")) {
      settled.put("$schema", stamp);
    }
    return settled;
  }
}
