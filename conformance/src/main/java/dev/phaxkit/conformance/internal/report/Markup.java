package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.internal.Text;

/** Makes any text safe inside an XML or HTML element or attribute. */
final class Markup {
  private Markup() {}

  static String escape(String text) {
    return text.codePoints()
        .mapToObj(Markup::printable)
        .collect(joining())
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** Replace a character that XML cannot hold even as a reference. */
  private static String printable(int c) {
    if (c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE) {
      return "\uFFFD";
    }
    return c == '\n' || c == '\t'
        ? Character.toString(c)
        : Text.escapeControls(Character.toString(c));
  }
}
