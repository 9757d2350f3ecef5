package dev.phaxkit.phax.agent;

import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.Map;

/** A value in an agent's output, read leniently: each release of a tool may add or drop keys. */
record Event(Object value) {
  static final Event NONE = new Event(Json.NULL);

  /** Read one JSON document. Anything else, such as a banner, is an event with nothing in it. */
  static Event parse(byte[] bytes) {
    try {
      return new Event(Json.parseFile(bytes));
    } catch (InvalidJsonException e) {
      return NONE;
    }
  }

  Event get(String key) {
    Object field = value instanceof Map<?, ?> map ? map.get(key) : null;
    return field == null ? NONE : new Event(field);
  }

  boolean is(Object expected) {
    return value.equals(expected);
  }

  boolean isA(String type) {
    return get("type").is(type);
  }

  String text() {
    return value instanceof String text ? text : "";
  }

  double number() {
    return value instanceof Number number ? Math.max(0, number.doubleValue()) : 0;
  }

  List<Event> values() {
    return value instanceof Map<?, ?> map
        ? map.values().stream().map(item -> new Event(item)).toList()
        : List.of();
  }

  List<Event> items() {
    return value instanceof List<?> items
        ? items.stream().map(item -> new Event(item)).toList()
        : List.of();
  }
}
