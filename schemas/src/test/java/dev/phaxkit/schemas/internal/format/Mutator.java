package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Make one seeded change somewhere in a document. */
final class Mutator {
  private static final List<Object> VALUES =
      List.of(
          Json.NULL,
          true,
          0L,
          1L,
          -1L,
          7L,
          1.5,
          2147483647L,
          2147483648L,
          "",
          " ",
          "x",
          List.of(),
          Map.of(),
          List.of("x"),
          List.of(3L, 1L),
          List.of(1L, 2L, 3L),
          "invariant",
          "completion",
          "checked",
          "refused",
          "met",
          "accepted",
          "missing",
          "later",
          "error");
  private static final List<String> KEYS =
      List.of(
          "extra",
          "files",
          "expand",
          "phase",
          "scopes",
          "line",
          "due",
          "reason",
          "what",
          "findings");
  private static final List<String> PIECES =
      List.of("/", "*", "**", ".", "..", "-", "\\", "{", "}", "\n", "A", "0", "9", "é", "😀");

  private final Random random;

  Mutator(long seed) {
    random = new Random(seed);
  }

  Object mutate(Object value) {
    if (random.nextInt(10) == 0) {
      return pick(VALUES);
    }
    if (value instanceof Map<?, ?> object && !object.isEmpty()) {
      return mutateObject(new LinkedHashMap<>(object));
    }
    if (value instanceof List<?> list && !list.isEmpty()) {
      return mutateList(new ArrayList<>(list));
    }
    return value instanceof String text && random.nextInt(3) > 0 ? mutateText(text) : pick(VALUES);
  }

  private Object mutateObject(Map<Object, Object> object) {
    Object key = pick(List.copyOf(object.keySet()));
    switch (random.nextInt(8)) {
      case 0 -> object.remove(key);
      case 1 -> object.put(pick(KEYS), pick(VALUES));
      default -> object.put(key, mutate(object.get(key)));
    }
    return object;
  }

  private Object mutateList(List<Object> list) {
    int index = random.nextInt(list.size());
    switch (random.nextInt(8)) {
      case 0 -> list.remove(index);
      case 1 -> list.add(list.get(index));
      default -> list.set(index, mutate(list.get(index)));
    }
    return list;
  }

  // Most edits fall near the end of the text, which is where a stamp has its release number.
  private String mutateText(String text) {
    int[] points = text.codePoints().toArray();
    int at = points.length - random.nextInt(Math.min(points.length, 14) + 1);
    int rest = Math.min(points.length, at + random.nextInt(2));
    return new String(points, 0, at)
        + pick(PIECES)
        + new String(points, rest, points.length - rest);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
