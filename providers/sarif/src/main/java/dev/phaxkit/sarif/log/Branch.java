package dev.phaxkit.sarif.log;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A small part of a log, held in memory. A value that is absent or of another type is empty. */
final class Branch {
  static final Branch EMPTY = new Branch(null);

  /** Keys that can hold a lot, and that no finding needs. */
  private static final Set<String> SKIPPED =
      Set.of(
          "codeFlows",
          "contents",
          "contextRegion",
          "fixes",
          "fullDescription",
          "graphs",
          "help",
          "properties",
          "snippet",
          "stacks");

  private final @Nullable Object value;

  private Branch(@Nullable Object value) {
    this.value = value;
  }

  /** Read the value that starts at the parser's current token. */
  static Branch read(JsonParser parser) {
    return new Branch(value(parser));
  }

  private static @Nullable Object value(JsonParser parser) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> object = new HashMap<>(8);
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        parser.nextToken();
        if (SKIPPED.contains(key)) {
          parser.skipChildren();
        } else {
          object.put(key, value(parser));
        }
      }
      return object;
    }
    if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> array = new ArrayList<>(2);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.add(value(parser));
      }
      return array;
    }
    if (token == JsonToken.VALUE_STRING) {
      return parser.getString();
    }
    if (token.isNumeric()) {
      return parser.getNumberValue();
    }
    return token.isBoolean() ? Boolean.valueOf(token == JsonToken.VALUE_TRUE) : null;
  }

  Branch get(String key) {
    return value instanceof Map<?, ?> object ? new Branch(object.get(key)) : EMPTY;
  }

  Branch get(int index) {
    return value instanceof List<?> array && index >= 0 && index < array.size()
        ? new Branch(array.get(index))
        : EMPTY;
  }

  List<Branch> items() {
    List<Branch> items = new ArrayList<>();
    if (value instanceof List<?> array) {
      for (Object item : array) {
        items.add(new Branch(item));
      }
    }
    return items;
  }

  boolean isObject() {
    return value instanceof Map;
  }

  boolean isFalse() {
    return value instanceof Boolean bool && !bool;
  }

  String text() {
    return value instanceof String text ? text : "";
  }

  /** Return this text, or the fallback if it is blank. */
  String textOr(String fallback) {
    return text().isBlank() ? fallback : text();
  }

  int numberOr(int fallback) {
    return value instanceof Number number ? (int) number.doubleValue() : fallback;
  }
}
