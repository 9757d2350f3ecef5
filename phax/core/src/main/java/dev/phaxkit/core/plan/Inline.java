package dev.phaxkit.core.plan;

import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.node.Heading;

/** Handle the bold, backticks and anchors that may surround a value in a plan. */
final class Inline {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]++");

  private Inline() {}

  /** A code span's content, and where the text goes on after it. */
  record Code(String content, int end) {}

  /** Trim, and turn each run of spaces of any kind into one. */
  static String squeeze(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  /** Return a heading's text without its {@code {#anchor}}. */
  static String headingText(Heading heading) {
    String text = squeeze(Blocks.text(heading));
    int anchor = text.lastIndexOf("{#");
    return anchor >= 0 && text.indexOf('}', anchor) == text.length() - 1
        ? text.substring(0, anchor).strip()
        : text;
  }

  /** Read the code span that a text starts with. */
  static Optional<Code> leadingCode(String text) {
    int fence = backticks(text, 0);
    int at = fence == 0 ? -1 : text.indexOf('`', fence);
    while (at >= 0) {
      int run = backticks(text, at);
      if (run == fence) {
        return Optional.of(
            new Code(text.substring(fence, at).replace('\n', ' ').strip(), at + run));
      }
      at = text.indexOf('`', at + run);
    }
    return Optional.empty();
  }

  /** Drop the bold and the backticks around a whole value. */
  static String unwrap(String value) {
    boolean bold =
        value.length() > 4
            && value.startsWith("**")
            && value.indexOf("**", 2) == value.length() - 2;
    String inner = bold ? value.substring(2, value.length() - 2) : value;
    return leadingCode(inner)
        .filter(code -> code.end() == inner.length())
        .map(Code::content)
        .orElse(inner);
  }

  private static int backticks(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) == '`') {
      end++;
    }
    return end - from;
  }
}
