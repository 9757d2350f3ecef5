package dev.phaxkit.conformance.internal.provider.recorded;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * In a golden, {@code [..]} stands for any text within a string and {@code "{..}"} for any value.
 */
final class Elisions {
  private static final String ANY_TEXT = "[..]";
  static final String ANY_VALUE = "{..}";

  private Elisions() {}

  /**
   * Return the actual value with each elision that matches kept, so it equals a golden that holds.
   */
  static Object merge(@Nullable Object golden, Object actual) {
    if (golden instanceof String pattern
        && (pattern.equals(ANY_VALUE)
            || (actual instanceof String text && matches(pattern, text)))) {
      return pattern;
    }
    if (golden instanceof Map<?, ?> expected && actual instanceof Map<?, ?> found) {
      return mergeFields(expected, found);
    }
    if (golden instanceof List<?> expected && actual instanceof List<?> found) {
      return IntStream.range(0, found.size())
          .mapToObj(i -> merge(i < expected.size() ? expected.get(i) : null, found.get(i)))
          .toList();
    }
    return actual;
  }

  /** Merge field by field, in the golden's order, so that a diff shows only what changed. */
  static Map<String, Object> mergeFields(Map<?, ?> golden, Map<?, ?> actual) {
    Map<String, Object> merged = Json.object();
    Stream.concat(golden.keySet().stream(), actual.keySet().stream())
        .distinct()
        .filter(actual::containsKey)
        .forEach(
            key ->
                merged.put(
                    key.toString(), merge(golden.get(key), requireNonNull(actual.get(key)))));
    return merged;
  }

  static boolean isIn(Object golden) {
    String json = Json.compact(golden);
    return json.contains(ANY_TEXT) || json.contains(ANY_VALUE);
  }

  private static boolean matches(String pattern, String text) {
    String[] pieces = pattern.split(Pattern.quote(ANY_TEXT), -1);
    if (pieces.length == 1 || !text.startsWith(pieces[0])) {
      return pattern.equals(text);
    }
    int from = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      int at = text.indexOf(pieces[i], from);
      if (at < 0) {
        return false;
      }
      from = at + pieces[i].length();
    }
    return text.substring(from).endsWith(pieces[pieces.length - 1]);
  }
}
