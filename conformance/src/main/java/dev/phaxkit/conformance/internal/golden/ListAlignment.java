package dev.phaxkit.conformance.internal.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Work out where each item of a golden list has gone in the actual list, after items were added,
 * removed, reordered or changed. An item whose place is in doubt gets none, since an elision on the
 * wrong value would hide that value's changes from then on.
 */
final class ListAlignment {
  static final int NOWHERE = -1;

  /** The fields that tell one item from another in providers' answers, the surest first. */
  private static final List<String> NAMING_FIELDS = List.of("id", "name", "rule");

  private final ElisionSyntax syntax;
  private final List<?> golden;
  private final List<?> actual;
  private final int[] places;
  private final BitSet free = new BitSet();

  ListAlignment(ElisionSyntax syntax, List<?> golden, List<?> actual) {
    this.syntax = syntax;
    this.golden = golden;
    this.actual = actual;
    places = new int[golden.size()];
    Arrays.fill(places, NOWHERE);
    free.set(0, actual.size());
  }

  /** Return, for each golden item, its index in the actual list or {@link #NOWHERE}. */
  int[] places() {
    placeUnchangedLiterals();
    placeEach(this::findMatching);
    placeEach(this::findMostAlike);
    placeEach(this::findByNeighbours);
    return places;
  }

  private void placeUnchangedLiterals() {
    Map<Object, Deque<Integer>> indexes = new HashMap<>();
    for (int j = 0; j < actual.size(); j++) {
      indexes.computeIfAbsent(syntax.literalOf(actual.get(j)), key -> new ArrayDeque<>()).add(j);
    }
    placeEach(
        i -> {
          Deque<Integer> same = indexes.get(golden.get(i));
          return same == null || same.isEmpty() || syntax.isIn(golden.get(i))
              ? NOWHERE
              : same.remove();
        });
  }

  /** Find an item that the golden one matches. One that is all elision would match any. */
  private int findMatching(int i) {
    Object item = golden.get(i);
    if (!syntax.isIn(item) || !hasLiteralPart(item)) {
      return NOWHERE;
    }
    return free.stream()
        .filter(j -> GoldenMerge.matches(syntax, item, actual.get(j)))
        .findFirst()
        .orElse(NOWHERE);
  }

  /** Find the one object that has the same name or else, if it has none, most fields in common. */
  private int findMostAlike(int i) {
    if (!(golden.get(i) instanceof Map<?, ?> item) || !syntax.isIn(item)) {
      return NOWHERE;
    }
    int best = NOWHERE;
    long most = 0;
    for (int j = free.nextSetBit(0); j >= 0; j = free.nextSetBit(j + 1)) {
      long alike = actual.get(j) instanceof Map<?, ?> other ? fieldsInCommon(item, other) : 0;
      if (alike >= most) {
        best = alike > most ? j : NOWHERE;
        most = alike;
      }
    }
    return best;
  }

  /** Keep an item's position between two placed neighbours, if as many items lie between them. */
  private int findByNeighbours(int i) {
    if (!syntax.isIn(golden.get(i))) {
      return NOWHERE;
    }
    int before = i;
    while (before >= 0 && places[before] == NOWHERE) {
      before--;
    }
    int after = i;
    while (after < places.length && places[after] == NOWHERE) {
      after++;
    }
    int start = before < 0 ? -1 : places[before];
    int end = after == places.length ? actual.size() : places[after];
    int j = start + i - before;
    return end - start == after - before
            && free.get(j)
            && !isOtherwiseNamed(golden.get(i), actual.get(j))
        ? j
        : NOWHERE;
  }

  private long fieldsInCommon(Map<?, ?> item, Map<?, ?> other) {
    return isOtherwiseNamed(item, other)
        ? 0
        : item.entrySet().stream()
            .filter(field -> hasLiteralPart(field.getValue()))
            .filter(
                field -> GoldenMerge.matches(syntax, field.getValue(), other.get(field.getKey())))
            .count();
  }

  private boolean isOtherwiseNamed(Object item, Object other) {
    return item instanceof Map<?, ?> wanted
        && other instanceof Map<?, ?> found
        && NAMING_FIELDS.stream()
            .filter(key -> wanted.get(key) instanceof String name && hasLiteralPart(name))
            .limit(1)
            .anyMatch(
                key ->
                    !GoldenMerge.matches(syntax, requireNonNull(wanted.get(key)), found.get(key)));
  }

  private static boolean hasLiteralPart(Object item) {
    if (item instanceof Map<?, ?> map) {
      return map.values().stream().anyMatch(ListAlignment::hasLiteralPart);
    }
    if (item instanceof List<?> list) {
      return list.stream().anyMatch(ListAlignment::hasLiteralPart);
    }
    return !item.equals(ElisionSyntax.ANY_VALUE) && !item.equals(Wildcards.ANY_TEXT);
  }

  private void placeEach(IntUnaryOperator find) {
    for (int i = 0; i < places.length; i++) {
      if (places[i] == NOWHERE) {
        places[i] = find.applyAsInt(i);
        if (places[i] != NOWHERE) {
          free.clear(places[i]);
        }
      }
    }
  }
}
