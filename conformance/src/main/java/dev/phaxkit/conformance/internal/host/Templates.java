package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Named parts of cases, and the way that parts add up to a whole case. */
record Templates(Map<String, Object> byName) {
  static final Templates NONE = new Templates(Map.of());

  private static final Set<String> MERGED_BY_NAME = Set.of("vars", "files", "providers", "calls");
  private static final Set<String> MERGED_DEEPLY = Set.of("config", "homeConfig", "localConfig");

  Templates with(Map<String, Object> more) {
    Map<String, Object> all = new HashMap<>(byName);
    all.putAll(more);
    return new Templates(all);
  }

  /** Lay each part over those before it. A template counts once, where it is first used. */
  Map<String, Object> merge(String where, List<Object> parts) {
    Map<String, Object> whole = new LinkedHashMap<>();
    Set<Object> used = new HashSet<>();
    parts.forEach(part -> add(where, (Map<?, ?>) part, whole, used));
    whole.remove("use");
    return whole;
  }

  private void add(String where, Map<?, ?> part, Map<String, Object> whole, Set<Object> used) {
    Object use = part.get("use");
    for (Object name : use instanceof List<?> l ? l : Stream.ofNullable(use).toList()) {
      if (!(byName.get(String.valueOf(name)) instanceof Map<?, ?> template)) {
        throw new CannotTestException(where + ": use: no template is named " + name);
      }
      if (used.add(name)) {
        add(where, template, whole, used);
      }
    }
    part.forEach(
        (key, value) -> {
          String name = (String) key;
          int depth =
              MERGED_DEEPLY.contains(name) ? Json.MAX_DEPTH : MERGED_BY_NAME.contains(name) ? 1 : 0;
          put(whole, name, value, depth, !name.equals("vars"));
        });
  }

  // A null takes away what an earlier part gave. Otherwise, and in vars, it is a value.
  private static void put(
      Map<String, Object> target, String key, Object value, int depth, boolean nullRemoves) {
    if (nullRemoves && Json.NULL.equals(value) && target.containsKey(key)) {
      target.remove(key);
    } else if (depth > 0
        && target.get(key) instanceof Map<?, ?> under
        && value instanceof Map<?, ?> over) {
      Map<String, Object> merged = new LinkedHashMap<>();
      under.forEach((name, item) -> merged.put((String) name, item));
      over.forEach((name, item) -> put(merged, (String) name, item, depth - 1, nullRemoves));
      target.put(key, merged);
    } else {
      target.put(key, value);
    }
  }
}
