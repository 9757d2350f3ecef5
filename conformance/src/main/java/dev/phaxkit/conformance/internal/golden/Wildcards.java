package dev.phaxkit.conformance.internal.golden;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Match a text against a golden in which {@code [..]} stands for any text. Where lines count, it
 * stays within one line, and a line that is only {@code ...} stands for any number of lines.
 */
public final class Wildcards {
  public static final String ANY_TEXT = "[..]";
  private static final String ANY_LINES = "...";

  private Wildcards() {}

  /** Tell whether a golden matches a whole text, line by line. */
  public static boolean matchesLines(String golden, String text) {
    List<String> wanted = lines(golden);
    List<String> found = lines(text);
    int next = 0;
    int gap = -1;
    int gapEnd = 0;
    for (int line = 0; line < found.size(); ) {
      if (next < wanted.size() && wanted.get(next).equals(ANY_LINES)) {
        gap = next++;
        gapEnd = line;
      } else if (next < wanted.size() && lineMatches(wanted.get(next), found.get(line))) {
        next++;
        line++;
      } else if (gap >= 0) {
        next = gap + 1;
        line = ++gapEnd;
      } else {
        return false;
      }
    }
    return wanted.stream().skip(next).allMatch(ANY_LINES::equals);
  }

  /** Split a golden into the literal pieces that stand before, between and after its wildcards. */
  public static List<String> pieces(String golden) {
    return List.of(golden.split(Pattern.quote(ANY_TEXT), -1));
  }

  /** Tell whether a whole text consists of these pieces, with any text between each two. */
  public static boolean matches(List<String> pieces, String text) {
    int last = pieces.size() - 1;
    if (last == 0) {
      return pieces.get(0).equals(text);
    }
    int end = endOfMatchAt(0, pieces.subList(0, last), text, false);
    return end >= 0 && text.substring(end).endsWith(pieces.get(last));
  }

  /**
   * Search a text for a golden, with each wildcard inside one line. Return where the first match
   * that starts at or after an index ends, or -1 if there is none.
   */
  public static int endOf(String golden, String text, int from) {
    List<String> pieces = pieces(golden).stream().filter(piece -> !piece.isEmpty()).toList();
    if (pieces.isEmpty()) {
      return from;
    }
    String first = pieces.get(0);
    for (int at = text.indexOf(first, from); at >= 0; at = text.indexOf(first, at + 1)) {
      int end = endOfMatchAt(at, pieces, text, true);
      if (end >= 0) {
        return end;
      }
    }
    return -1;
  }

  /**
   * Replace each golden line that has a wildcard with a line of the text that it matches, so that a
   * diff shows only the lines that really differ.
   */
  public static String filledFrom(String golden, String text) {
    List<String> found = lines(text);
    return lines(golden).stream()
        .map(
            wanted ->
                wanted.contains(ANY_TEXT)
                    ? found.stream().filter(l -> lineMatches(wanted, l)).findFirst().orElse(wanted)
                    : wanted)
        .collect(joining("\n"));
  }

  // Taking each piece as early as possible leaves most room for the rest, so nothing backtracks.
  private static int endOfMatchAt(int start, List<String> pieces, String text, boolean inOneLine) {
    if (!text.startsWith(pieces.get(0), start)) {
      return -1;
    }
    int end = start + pieces.get(0).length();
    for (String piece : pieces.subList(1, pieces.size())) {
      int at = text.indexOf(piece, end);
      if (at < 0 || (inOneLine && text.substring(end, at).contains("\n"))) {
        return -1;
      }
      end = at + piece.length();
    }
    return end;
  }

  // A golden line that is only a wildcard does not match an empty line.
  private static boolean lineMatches(String wanted, String line) {
    return wanted.contains(ANY_TEXT)
        ? !line.isEmpty() && matches(pieces(wanted), line)
        : wanted.equals(line);
  }

  private static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }
}
