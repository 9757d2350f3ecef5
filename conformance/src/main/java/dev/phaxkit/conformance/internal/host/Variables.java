package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replace each {@code <<name>>} in a case with the value that its {@code vars} give. */
final class Variables {
  private static final Pattern REFERENCE = Pattern.compile("<<([a-z][a-zA-Z0-9-]*)>>");

  // Variables that each use another several times would otherwise grow without bound.
  private static final int MAX_SIZE = 16 << 20;

  private final String where;
  private final Map<?, ?> values;
  private final Set<String> expanding = new HashSet<>();
  private long size;

  private Variables(String where, Map<?, ?> values) {
    this.where = where;
    this.values = values;
  }

  static Object expand(String where, Map<String, Object> fixture) {
    Map<String, Object> rest = new LinkedHashMap<>(fixture);
    if (!(Objects.requireNonNullElse(rest.remove("vars"), Map.of()) instanceof Map<?, ?> values)) {
      throw new CannotTestException(where + ": vars: must be an object");
    }
    return new Variables(where, values).expand(rest);
  }

  private Object expand(Object value) {
    size += value instanceof String text ? text.length() + 1 : 1;
    if (size > MAX_SIZE || expanding.size() > Json.MAX_DEPTH) {
      throw new CannotTestException(where + ": its variables nest too deeply or grow past 16 MiB");
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> object = new LinkedHashMap<>();
      map.forEach((key, item) -> object.put(inText((String) key), expand(item)));
      return object;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(this::expand).toList();
    }
    if (value instanceof String text) {
      Matcher whole = REFERENCE.matcher(text);
      return whole.matches() ? lookUp(whole.group(1)) : inText(text);
    }
    return value;
  }

  private String inText(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            reference -> {
              Object value = lookUp(reference.group(1));
              return Matcher.quoteReplacement(value instanceof String s ? s : Json.compact(value));
            });
  }

  private Object lookUp(String name) {
    if (Sandbox.PLACES.contains(name)) {
      return "<<" + name + ">>";
    }
    Object value = values.get(name);
    if (value == null || !expanding.add(name)) {
      throw new CannotTestException(
          where + ": <<" + name + ">> " + (value == null ? "is not in vars" : "refers to itself"));
    }
    Object expanded = expand(value);
    expanding.remove(name);
    return expanded;
  }
}
