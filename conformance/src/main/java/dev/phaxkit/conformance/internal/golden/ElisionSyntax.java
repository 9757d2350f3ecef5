package dev.phaxkit.conformance.internal.golden;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the strings of a JSON golden leave parts of a value open. */
public enum ElisionSyntax {
  /** In a host fixture, a string is matched line by line, and nothing can be escaped. */
  FIXTURE {
    @Override
    boolean matches(String golden, Object actual) {
      return actual instanceof String text && Wildcards.matchesLines(golden, text);
    }

    @Override
    boolean isElision(String golden) {
      return golden.contains(Wildcards.ANY_TEXT) || golden.lines().anyMatch("..."::equals);
    }

    @Override
    String literal(String text) {
      return text;
    }
  },

  /**
   * In a recorded case, {@code [..]} is any text and {@code "{..}"} is any value. An exclamation
   * mark after the bracket escapes either: {@code [!..]} is the text {@code [..]}, and {@code
   * [!!..]} is the text {@code [!..]}.
   */
  RECORDED {
    @Override
    boolean matches(String golden, Object actual) {
      return golden.equals(ANY_VALUE)
          || (actual instanceof String text && Wildcards.matches(unescapedPieces(golden), text));
    }

    @Override
    boolean isElision(String golden) {
      return golden.equals(ANY_VALUE) || golden.contains(Wildcards.ANY_TEXT);
    }

    @Override
    String literal(String text) {
      return NEEDS_ESCAPE.matcher(text).replaceAll("$0!");
    }
  };

  public static final String ANY_VALUE = "{..}";

  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("\\[(?=!*\\.\\.])|\\A\\{(?=!*\\.\\.}\\z)");
  private static final Pattern ESCAPE =
      Pattern.compile("(?<=\\[)!(?=!*\\.\\.])|(?<=\\A\\{)!(?=!*\\.\\.}\\z)");

  abstract boolean matches(String golden, Object actual);

  abstract boolean isElision(String golden);

  /** Write a text as a golden string that matches that text alone. */
  abstract String literal(String text);

  /** Tell whether any string of a golden leaves something open. */
  public boolean isIn(Object golden) {
    return strings(golden).anyMatch(this::isElision);
  }

  /** Write a JSON value as a golden that matches that value alone. */
  public Object literalOf(Object json) {
    return mapStrings(json, this::literal);
  }

  /** Tell whether a recorded golden uses an escape, which version 1 of that format lacks. */
  public static boolean hasEscape(Object golden) {
    return strings(golden).anyMatch(ESCAPE.asPredicate());
  }

  /** Convert a recorded golden of version 1, in which {@code [!..]} was ordinary text. */
  public static Object fromVersion1(Object golden) {
    return mapStrings(golden, text -> ESCAPE.matcher(text).replaceAll("!!"));
  }

  private static List<String> unescapedPieces(String golden) {
    List<String> pieces = Wildcards.pieces(golden);
    // Only a whole string can be an escaped "{..}", so a piece that looks like one is plain text.
    return pieces.stream()
        .map(
            piece ->
                pieces.size() > 1 && piece.matches("\\{!+\\.\\.}")
                    ? piece
                    : ESCAPE.matcher(piece).replaceAll(""))
        .toList();
  }

  private static Stream<String> strings(Object json) {
    if (json instanceof Map<?, ?> map) {
      return map.values().stream().flatMap(ElisionSyntax::strings);
    }
    if (json instanceof List<?> list) {
      return list.stream().flatMap(ElisionSyntax::strings);
    }
    return json instanceof String text ? Stream.of(text) : Stream.empty();
  }

  private static Object mapStrings(Object json, UnaryOperator<String> change) {
    if (json instanceof Map<?, ?> map) {
      Map<Object, Object> changed = new LinkedHashMap<>();
      map.forEach((key, value) -> changed.put(key, mapStrings(value, change)));
      return changed;
    }
    if (json instanceof List<?> list) {
      return list.stream().map(item -> mapStrings(item, change)).toList();
    }
    return json instanceof String text ? change.apply(text) : json;
  }
}
