package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Map;

/** A JSON Schema from the kit's resources, into which the hook catalogue's part is filled. */
final class SchemaDraft {
  private final Object json;

  SchemaDraft(String resource) {
    try {
      json = Json.parse(Resources.text(resource).getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      throw new IllegalStateException(resource + " is not valid JSON", e);
    }
  }

  /** Return the object at a path of keys, to be changed in place. */
  @SuppressWarnings("unchecked") // The parser makes every object a map with string keys.
  Map<String, Object> at(String... path) {
    Map<String, Object> object = (Map<String, Object>) json;
    for (String key : path) {
      object = (Map<String, Object>) requireNonNull(object.get(key), key);
    }
    return object;
  }

  String text() {
    return Json.pretty(json);
  }
}
