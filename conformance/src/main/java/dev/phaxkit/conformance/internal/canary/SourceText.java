package dev.phaxkit.conformance.internal.canary;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source file's text, and the habits that added code should share with it. */
record SourceText(String path, String text) {
  boolean has(String expression) {
    return find(expression).isPresent();
  }

  /**
   * Return the first group of a regular expression's first match, or the whole match if it has no
   * group.
   */
  Optional<String> find(String expression) {
    Matcher match = Pattern.compile(expression, Pattern.MULTILINE).matcher(text);
    return match.find()
        ? Optional.of(match.group(Math.min(1, match.groupCount())))
        : Optional.empty();
  }

  /** Return one level of its indentation. */
  String indent() {
    return find("[{:]\\r?\\n(\\t| +)[^\\s*]").orElse("  ");
  }

  /**
   * Return the text with code at its end. In the code, a tab stands for one level of indentation.
   */
  String append(String code) {
    return text
        + (text.isEmpty() || text.endsWith("\n") ? "" : inOwnStyle("\n"))
        + inOwnStyle(text.isBlank() ? code.stripLeading() : code);
  }

  /**
   * Return the text with code before the first match of a regular expression, or else at its end.
   */
  String insertBefore(String expression, String code) {
    Matcher match = Pattern.compile(expression, Pattern.MULTILINE).matcher(text);
    return match.find()
        ? text.substring(0, match.start()) + inOwnStyle(code) + text.substring(match.start())
        : append(code);
  }

  private String inOwnStyle(String code) {
    return code.replace("\t", indent()).replace("\n", text.contains("\r\n") ? "\r\n" : "\n");
  }
}
