package dev.phaxkit.conformance.internal.golden;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON golden brought up to date: the actual value, with each of the old golden's elisions that
 * still matches left in its place. It equals the old golden exactly when that golden matches, and
 * otherwise a diff of the two shows only what really differs.
 */
public final class GoldenMerge {
  private final ElisionSyntax syntax;
  private final List<String> lostElisions = new ArrayList<>();
  private final Object merged;

  public GoldenMerge(ElisionSyntax syntax, Object golden, Object actual) {
    this.syntax = syntax;
    merged = merge("", golden, actual);
  }

  public Object merged() {
    return merged;
  }

  /** Return the elisions that have no place in the new golden, each with its field's path. */
  public List<String> lostElisions() {
    return List.copyOf(lostElisions);
  }

  static boolean matches(ElisionSyntax syntax, Object golden, @Nullable Object actual) {
    if (golden instanceof Map<?, ?> wanted && actual instanceof Map<?, ?> found) {
      return wanted.size() == found.size()
          && wanted.entrySet().stream()
              .allMatch(field -> matches(syntax, field.getValue(), found.get(field.getKey())));
    }
    if (golden instanceof List<?> wanted && actual instanceof List<?> found) {
      return wanted.size() == found.size()
          && IntStream.range(0, wanted.size())
              .allMatch(i -> matches(syntax, wanted.get(i), found.get(i)));
    }
    return actual != null
        && (golden instanceof String text ? syntax.matches(text, actual) : golden.equals(actual));
  }

  private Object merge(String path, Object golden, Object actual) {
    if (matches(syntax, golden, actual)) {
      return golden;
    }
    if (golden instanceof Map<?, ?> wanted && actual instanceof Map<?, ?> found) {
      return mergeFields(path, wanted, found);
    }
    if (golden instanceof List<?> wanted && actual instanceof List<?> found) {
      return mergeItems(path, wanted, found);
    }
    lose(path, golden);
    return syntax.literalOf(actual);
  }

  // The golden's order of keys is kept, so that a new order is no difference.
  private Object mergeFields(String path, Map<?, ?> golden, Map<?, ?> actual) {
    Map<Object, Object> fields = new LinkedHashMap<>();
    golden.forEach(
        (key, value) -> {
          Object found = actual.get(key);
          if (found == null) {
            lose(child(path, key), value);
          } else {
            fields.put(key, merge(child(path, key), value, found));
          }
        });
    actual.forEach((key, value) -> fields.computeIfAbsent(key, unused -> syntax.literalOf(value)));
    return fields;
  }

  private Object mergeItems(String path, List<?> golden, List<?> actual) {
    List<Object> items = new ArrayList<>(actual.stream().map(syntax::literalOf).toList());
    if (!syntax.isIn(golden)) {
      return items;
    }
    int[] places = new ListAlignment(syntax, golden, actual).places();
    for (int i = 0; i < places.length; i++) {
      String item = path + "[" + i + "]";
      if (places[i] == ListAlignment.NOWHERE) {
        lose(item, golden.get(i));
      } else {
        items.set(places[i], merge(item, golden.get(i), actual.get(places[i])));
      }
    }
    return items;
  }

  private void lose(String path, Object golden) {
    if (golden instanceof Map<?, ?> map) {
      map.forEach((key, value) -> lose(child(path, key), value));
    } else if (golden instanceof List<?> list) {
      IntStream.range(0, list.size()).forEach(i -> lose(path + "[" + i + "]", list.get(i)));
    } else if (golden instanceof String text && syntax.isElision(text)) {
      lostElisions.add(path + ": " + Text.quote(text));
    }
  }

  private static String child(String path, Object key) {
    return path.isEmpty() ? key.toString() : path + "." + key;
  }
}
