package dev.phaxkit.layers.tree;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;

/** Format lists, counts and text from the repository for a report. */
public final class Words {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Cc}]++");

  private Words() {}

  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Name the first few of some things, and count the rest. */
  public static String some(Collection<String> names, int limit) {
    String named = names.stream().limit(limit).collect(joining(", "));
    return names.size() > limit ? named + " and " + (names.size() - limit) + " more" : named;
  }

  /** Do as {@link #some}, with each name in a code span. */
  public static String codes(Collection<String> names, int limit) {
    return some(names.stream().map(Words::code).toList(), limit);
  }

  public static String code(String text) {
    return "`" + line(text).replace('`', '\'') + "`";
  }

  public static String line(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  /**
   * Return the first sentence of a text, on one line and with its full stop, if it has any text.
   */
  public static Optional<String> firstSentence(String text) {
    String line = line(text);
    int end = line.indexOf(". ");
    String sentence = end < 0 ? line : line.substring(0, end);
    return Optional.of(sentence)
        .filter(found -> !found.isEmpty() && found.length() <= 300)
        .map(found -> found.endsWith(".") ? found : found + ".");
  }
}
