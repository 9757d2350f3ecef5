package dev.phaxkit.sdk;

import dev.phaxkit.schemas.gate.Span;

/**
 * What tells one of a tool's results from another, for {@link OldResults}.
 *
 * @param line 0 for a result that may be anywhere in its file
 * @param hash stands for the rule and the message
 */
public record Fingerprint(String file, int line, long hash) {
  /**
   * Take a result's fingerprint. The rule counts exactly. The message counts without its numbers
   * and its file's path or name, since those change when code moves.
   *
   * @param place with no lines, the result is paired wherever in the file it is
   */
  public static Fingerprint of(String rule, Span place, String message) {
    String file = place.file();
    String name = file.substring(file.lastIndexOf('/') + 1);
    // A name with no slash and no dot could be a word of the message, or a part of one.
    String text = file.contains("/") ? message.replace(file, "") : message;
    text = name.contains(".") ? text.replace(name, "") : text;
    long hash = rule.hashCode();
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isDigit = Character.isDigit(c);
      inWord = isDigit ? inWord : Character.isJavaIdentifierPart(c);
      if (inWord || !isDigit) {
        hash = (hash ^ c) * 0x100000001b3L;
      }
    }
    Span.Lines lines = place.lines();
    return new Fingerprint(file, lines == null ? 0 : lines.start(), hash);
  }

  // A record's own two methods take longer to link than a small provider takes to answer.
  @Override
  public boolean equals(Object other) {
    return other instanceof Fingerprint that
        && hash == that.hash
        && line == that.line
        && file.equals(that.file);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * file.hashCode() + line) + Long.hashCode(hash);
  }
}
