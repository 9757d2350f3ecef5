package dev.phaxkit.conformance.internal.host.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.golden.ElisionSyntax;
import dev.phaxkit.conformance.internal.golden.GoldenMerge;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Optional;

/** Compare a text with a JSON value, whose strings may hold wildcards. */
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
    Object merged = new GoldenMerge(ElisionSyntax.FIXTURE, expected, found).merged();
    if (merged.equals(expected)) {
      return Optional.empty();
    }
    String diff = Diffs.unified(name, Json.pretty(expected), Json.pretty(merged));
    return Optional.of(new Mismatch(name + " differs from its golden", diff));
  }
}
