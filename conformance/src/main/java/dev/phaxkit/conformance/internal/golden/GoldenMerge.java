package dev.phaxkit.conformance.internal.golden;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    Set<Object> literals = new HashSet<>(golden);
    List<Integer> free =
        IntStream.range(0, items.size())
            .filter(j -> !literals.contains(items.get(j)))
            .boxed()
            .collect(toCollection(ArrayList::new));
    for (int i = 0; i < golden.size(); i++) {
      Object old = golden.get(i);
      List<Integer> places =
          syntax.isIn(old)
              ? free.stream().filter(j -> isSameItem(old, actual.get(j))).toList()
              : List.of();
      // An elision on the wrong value would hide that value's changes, so one in doubt gets no
      // place.
      Integer place = places.size() == 1 ? places.get(0) : Integer.valueOf(i);
      if (places.size() == 1 || (places.contains(place) && golden.size() == actual.size())) {
        free.remove(place);
        items.set(place, merge(path + "[" + i + "]", old, actual.get(place)));
      } else {
        lose(path + "[" + i + "]", old);
      }
    }
    return items;
  }

  /** Tell whether an item has a golden one's id, name or rule or, if that has none, matches it. */
  private boolean isSameItem(Object golden, Object actual) {
    if (golden instanceof Map<?, ?> wanted && actual instanceof Map<?, ?> found) {
      for (String key : List.of("id", "name", "rule")) {
        if (wanted.get(key) instanceof String name && !syntax.isElision(name)) {
          return matches(syntax, name, found.get(key));
        }
      }
    }
    return matches(syntax, golden, actual);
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
