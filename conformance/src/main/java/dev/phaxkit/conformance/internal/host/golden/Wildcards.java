package dev.phaxkit.conformance.internal.host.golden;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Match goldens in which {@code [..]} is any text in a line and a line {@code ...} any lines. */
final class Wildcards {
  private static final String ANY_TEXT = "[..]";
  private static final String ANY_LINES = "...";

  private Wildcards() {}

  static boolean matches(String golden, String text) {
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

  /** Return where the first match of a piece at or after an index ends, or -1. */
  static int endOf(String piece, String text, int from) {
    Matcher matcher = pattern(piece).matcher(text);
    return matcher.find(from) ? matcher.end() : -1;
  }

  /**
   * Replace each line that has a wildcard with a line that it matches, to keep it out of a diff.
   */
  static String filledFrom(String golden, String text) {
    List<String> found = lines(text);
    return lines(golden).stream()
        .map(
            wanted ->
                wanted.contains(ANY_TEXT)
                    ? found.stream().filter(l -> lineMatches(wanted, l)).findFirst().orElse(wanted)
                    : wanted)
        .collect(joining("\n"));
  }

  // A line of nothing but a wildcard stands for a line with something in it.
  private static boolean lineMatches(String wanted, String line) {
    return wanted.contains(ANY_TEXT)
        ? !line.isEmpty() && pattern(wanted).matcher(line).matches()
        : wanted.equals(line);
  }

  private static Pattern pattern(String golden) {
    return Pattern.compile(
        Stream.of(golden.split(Pattern.quote(ANY_TEXT), -1))
            .map(Pattern::quote)
            .collect(joining("[^\\n]*?")));
  }

  private static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }
}
