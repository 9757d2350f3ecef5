package dev.phaxkit.layers.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Format lists, counts and text from the repository for a report. */
public final class Words {

  private Words() {}

  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Name the first few of some things, and count the rest. */
  public static String some(Collection<String> names, int limit) {
    String named =
        String.join(", ", new ArrayList<>(names).subList(0, Math.min(limit, names.size())));
    return names.size() > limit ? named + " and " + (names.size() - limit) + " more" : named;
  }

  /** Do as {@link #some}, with each name in a code span. */
  public static String codes(Collection<String> names, int limit) {
    List<String> codes = new ArrayList<>();
    for (String name : names) {
      codes.add(codes.size() < limit ? code(name) : name);
    }
    return some(codes, limit);
  }

  /** Join names as in "a, b and c". */
  public static String all(Collection<String> names) {
    List<String> list = new ArrayList<>(names);
    String last = list.remove(list.size() - 1);
    return list.isEmpty() ? last : String.join(", ", list) + " and " + last;
  }

  public static String code(String text) {
    return "`" + line(text).replace('`', '\'') + "`";
  }

  /** Put one space in place of each run of spaces and control characters. */
  public static String line(String text) {
    char[] line = text.toCharArray();
    int length = 0;
    for (char c : line) {
      if (c != ' ' && !Character.isISOControl(c)) {
        line[length++] = c;
      } else if (length > 0 && line[length - 1] != ' ') {
        line[length++] = ' ';
      }
    }
    return new String(line, 0, length).strip();
  }

  /**
   * Return the first sentence of a text, on one line and with its full stop, if it has any text.
   */
  public static Optional<String> firstSentence(String text) {
    String line = line(text);
    int end = line.indexOf(". ");
    // The last dot of "e.g." or "i.e." ends no sentence.
    while (end >= 3 && line.charAt(end - 2) == '.' && Character.isLetter(line.charAt(end - 1))) {
      end = line.indexOf(". ", end + 1);
    }
    String sentence = end < 0 ? line : line.substring(0, end);
    if (sentence.isEmpty() || sentence.length() > 300) {
      return Optional.empty();
    }
    boolean hasStop = ".!?".indexOf(sentence.charAt(sentence.length() - 1)) >= 0;
    return Optional.of(hasStop ? sentence : sentence + ".");
  }
}
