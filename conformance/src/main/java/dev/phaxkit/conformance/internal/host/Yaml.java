package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Parse YAML into the plain values that {@link Json} gives. */
final class Yaml {
  private static final int MAX_VALUES = 1_000_000;

  private final String name;
  private int values;

  private Yaml(String name) {
    this.name = name;
  }

  static Object parse(String name, String text) {
    // One buffer for the whole text, so that no surrogate pair is cut in two.
    LoadSettings settings =
        LoadSettings.builder().setLabel(name).setBufferSize(text.length() + 1).build();
    try {
      return new Yaml(name).plain(new Load(settings).loadFromString(text), 0);
    } catch (YamlEngineException e) {
      throw new CannotTestException(name + " is not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw new CannotTestException(name + " is nested too deeply");
    }
  }

  // Aliases can make a small file stand for an endless or a huge tree.
  private Object plain(@Nullable Object value, int depth) {
    if (depth > Json.MAX_DEPTH || ++values > MAX_VALUES) {
      throw new CannotTestException(name + " is nested too deeply or holds too many values");
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> object = new LinkedHashMap<>();
      map.forEach((key, item) -> object.put(String.valueOf(key), plain(item, depth + 1)));
      return object;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(item -> plain(item, depth + 1)).toList();
    }
    if (value instanceof Integer number) {
      return number.longValue();
    }
    if (value == null) {
      return Json.NULL;
    }
    if (value instanceof String
        || value instanceof Boolean
        || value instanceof Long
        || (value instanceof Double number && Double.isFinite(number))) {
      return value;
    }
    throw new CannotTestException(name + " holds a value that JSON cannot: put it in quotes");
  }
}
