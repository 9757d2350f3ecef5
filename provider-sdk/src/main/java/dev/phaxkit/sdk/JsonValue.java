package dev.phaxkit.sdk;

import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value in the JSON that a tool printed, or that a file holds.
 *
 * <p>Asking for a type that the value does not have throws, with the field's path. So if a tool
 * changes its format, the gate fails and does not pass on an empty list. The methods with "Or" in
 * their names accept a missing value, but not one of another type.
 */
public final class JsonValue {
  /** A value that is not present, and so has no field or item that is. */
  public static final JsonValue ABSENT = new JsonValue(Json.NULL, IllegalStateException::new);

  private final Object value;
  private final Function<String, ? extends RuntimeException> failure;
  private final @Nullable JsonValue parent;
  private final Object keyOrIndex;

  JsonValue(Object value, Function<String, ? extends RuntimeException> failure) {
    this.value = value;
    this.failure = failure;
    this.parent = null;
    this.keyOrIndex = "";
  }

  JsonValue(@Nullable Object value, JsonValue parent, Object keyOrIndex) {
    this.value = value == null ? Json.NULL : value;
    this.failure = parent.failure;
    this.parent = parent;
    this.keyOrIndex = keyOrIndex;
  }

  /**
   * Read a file's bytes, which may start with a byte order mark.
   *
   * @param failure makes what to throw from a clause such as "name in its JSON is not a string"
   */
  public static JsonValue parse(
      byte[] bytes, Function<String, ? extends RuntimeException> failure) {
    try {
      return new JsonValue(Json.parseFile(bytes), failure);
    } catch (InvalidJsonException e) {
      throw failure.apply("its JSON cannot be read: " + e.reason());
    }
  }

  /**
   * Read a file as {@link #parse} does, but as editors and JavaScript tools do: it may have
   * comments and trailing commas, and of a repeated key the last counts. An empty file is not
   * present.
   */
  public static JsonValue parseLenient(
      byte[] bytes, Function<String, ? extends RuntimeException> failure) {
    return JsonStream.lenient(bytes, failure);
  }

  /** Tell whether there is a value here: false for a missing key and for {@code null}. */
  public boolean isPresent() {
    return !Json.NULL.equals(value);
  }

  /** Tell whether this is a string, for a field that may have one of several types. */
  public boolean isText() {
    return value instanceof String;
  }

  /** Tell whether this is an object, for a field that may have one of several types. */
  public boolean isObject() {
    return value instanceof Map;
  }

  /** Tell whether this is an array, for a field that may have one of several types. */
  public boolean isArray() {
    return value instanceof List;
  }

  /** Return a field of this object. If this value is not present, neither is the field. */
  public JsonValue get(String key) {
    return new JsonValue(isPresent() ? as(Map.class, "an object").get(key) : null, this, key);
  }

  /** Return an item of this array. One outside it, or in an absent array, is not present. */
  public JsonValue get(int index) {
    List<?> array = isPresent() ? as(List.class, "an array") : List.of();
    return new JsonValue(index >= 0 && index < array.size() ? array.get(index) : null, this, index);
  }

  /** Return the keys of this object, in the tool's order. */
  public List<String> keys() {
    Map<?, ?> object = as(Map.class, "an object");
    return object.keySet().stream().map(String::valueOf).toList();
  }

  /** Return the items of this array. */
  public List<JsonValue> items() {
    List<JsonValue> items = new ArrayList<>();
    for (Object item : as(List.class, "an array")) {
      items.add(new JsonValue(item, this, items.size()));
    }
    return items;
  }

  /** Return the items of this array, or none if it is not present. */
  public List<JsonValue> itemsOrNone() {
    return isPresent() ? items() : new ArrayList<>();
  }

  /** Return this string. */
  public String text() {
    return as(String.class, "a string");
  }

  /** Return this string, or the fallback if it is blank or not present. */
  public String textOr(String fallback) {
    return isPresent() && !text().isBlank() ? text() : fallback;
  }

  /** Return this whole number. */
  public int integer() {
    long number = as(Long.class, "a whole number");
    if (number != (int) number) {
      throw failure("is too large");
    }
    return (int) number;
  }

  /** Return this whole number, or the fallback if it is not present. */
  public int integerOr(int fallback) {
    return isPresent() ? integer() : fallback;
  }

  /** Return this boolean. */
  public boolean bool() {
    return as(Boolean.class, "true or false");
  }

  /** Make what to throw about this value, from a predicate such as "must not be empty". */
  public RuntimeException failure(String predicate) {
    return failure.apply((parent == null ? "" : path() + " in ") + "its JSON " + predicate);
  }

  /** Return the value as JSON text. */
  @Override
  public String toString() {
    return Json.compact(value);
  }

  private String path() {
    String above = parent == null ? "" : parent.path();
    return keyOrIndex instanceof Integer
        ? above + "[" + keyOrIndex + "]"
        : above + (above.isEmpty() ? "" : ".") + keyOrIndex;
  }

  private <T> T as(Class<T> type, String wanted) {
    if (!type.isInstance(value)) {
      throw failure(isPresent() ? "is not " + wanted : "is missing or null");
    }
    return type.cast(value);
  }
}
