package dev.phaxkit.sdk;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A value in the JSON that a tool printed.
 *
 * <p>Asking for a type that the value does not have throws {@link ToolFailedException} with the
 * field's path. So if a tool changes its format, the gate fails and does not pass on an empty list.
 */
public final class JsonValue {
  private final Object value;
  private final String path;
  private final ToolRun source;

  JsonValue(Object value, String path, ToolRun source) {
    this.value = value;
    this.path = path;
    this.source = source;
  }

  /** Tell whether there is a value here: false for a missing key and for {@code null}. */
  public boolean isPresent() {
    return !Json.NULL.equals(value);
  }

  /** Return a field of this object. If this value is not present, neither is the field. */
  public JsonValue get(String key) {
    Object field = isPresent() ? as(Map.class, "an object").get(key) : null;
    return new JsonValue(
        field == null ? Json.NULL : field, path.isEmpty() ? key : path + "." + key, source);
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
      items.add(new JsonValue(item, path + "[" + items.size() + "]", source));
    }
    return items;
  }

  /** Return this string. */
  public String text() {
    return as(String.class, "a string");
  }

  /** Return this whole number. */
  public int integer() {
    return Math.toIntExact(as(Long.class, "a whole number"));
  }

  /** Return this boolean. */
  public boolean bool() {
    return as(Boolean.class, "true or false");
  }

  /** Return the value as JSON text. */
  @Override
  public String toString() {
    return Json.compact(value);
  }

  private <T> T as(Class<T> type, String wanted) {
    if (!type.isInstance(value)) {
      String place = path.isEmpty() ? "its JSON" : path + " in its JSON";
      throw source.failure(place + (isPresent() ? " is not " + wanted : " is missing or null"));
    }
    return type.cast(value);
  }
}
