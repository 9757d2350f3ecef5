package dev.phaxkit.schemas.internal;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small operations on text, most of which make other people's text safe to print. */
public final class Text {
  private static final int QUOTE_LENGTH = 120;

  private Text() {}

  /**
   * Drop escape sequences and control characters, trim, and turn each whitespace run that holds a
   * line break into one space.
   */
  public static String oneLine(String text) {
    String plain = withoutControls(text).strip();
    StringBuilder line = new StringBuilder(plain.length());
    int next = 0;
    while (next < plain.length()) {
      int start = next;
      boolean breaks = false;
      while (Character.isWhitespace(plain.charAt(next))) {
        breaks |= isLineBreak(plain.charAt(next++));
      }
      if (breaks) {
        line.append(' ');
      } else {
        line.append(plain, start, next);
      }
      line.append(plain.charAt(next++));
    }
    return line.toString();
  }

  /** Drop escape sequences, and control characters other than tab, CR and LF. */
  public static String withoutControls(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) && c != '\t' && !isLineBreak(c)) {
        return Controls.PATTERN.matcher(text).replaceAll("");
      }
    }
    return text;
  }

  /** Write each control character and line break as its JSON escape. */
  public static String escapeControls(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int shortForm = "\b\t\n\f\r".indexOf(c);
      if (shortForm >= 0) {
        escaped.append('\\').append("btnfr".charAt(shortForm));
      } else if (Character.isISOControl(c) || isLineBreak(c)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Keep the first and last halves of a text that has more code points than the limit. */
  public static String clip(String text, int limit) {
    if (text.codePointCount(0, text.length()) <= limit) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, limit / 2))
        + " … "
        + text.substring(text.offsetByCodePoints(text.length(), -(limit / 2)));
  }

  /** Show a value inside a message: short, in quotes and on one line. */
  public static String quote(String value) {
    return '"' + escapeControls(clip(value, QUOTE_LENGTH)) + '"';
  }

  /** Write a count with its noun, as in "1 error" and "2 errors". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Say how many items a shortened list leaves out, as in "and 3 more". */
  public static String andMore(int hidden) {
    return "and " + hidden + " more";
  }

  /** Join the first few items with commas, and count the rest, as in "a, b and 3 more". */
  public static String firstFew(List<String> items, int limit) {
    return items.size() <= limit
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, limit)) + " " + andMore(items.size() - limit);
  }

  /**
   * Make a name that is safe as a folder, in a branch and on a command line: the text's letters and
   * digits in lower case and without accents, joined by hyphens. A text with none gives the
   * fallback.
   */
  public static String slug(String text, int maxLength, String fallback) {
    String words =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", " ")
            .strip();
    String slug = words.substring(0, Math.min(words.length(), maxLength)).strip();
    return slug.isEmpty() ? fallback : slug.replace(' ', '-');
  }

  private static boolean isLineBreak(char c) {
    return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
  }

  // A class of its own, so that clean text never pays for compiling the pattern.
  private static final class Controls {
    static final Pattern PATTERN =
        Pattern.compile(
            String.join(
                "|",
                "(?:\\e\\[|\\x9B)[0-?]*+[ -/]*+[@-~]",
                "\\e[\\]PX^_][^\\a\\e]*+(?:\\a|\\e\\\\)",
                "\\e[ -/]*+[0-~]",
                "[\\p{Cc}&&[^\\t\\r\\n]]"));
  }
}
