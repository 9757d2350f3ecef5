package dev.phaxkit.conformance.internal.report;

import dev.phaxkit.schemas.internal.Text;

/** Make any text safe inside an XML or HTML element or attribute. */
final class Markup {
  private Markup() {}

  static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints().forEach(c -> escaped.append(escape(c)));
    return escaped.toString();
  }

  private static String escape(int c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\n', '\t' -> Character.toString(c);
      // XML cannot hold these even as references.
      case 0xFFFE, 0xFFFF -> "\uFFFD";
      default -> Text.escapeControls(Character.toString(c));
    };
  }
}
