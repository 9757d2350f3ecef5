package dev.phaxkit.core.gate.guard;

import java.util.Arrays;

/** A source file's text, with each character known to be code, a comment or part of a string. */
final class MaskedCode {
  /** How a language writes comments and strings. */
  enum Syntax {
    SCRIPT,
    PYTHON,
    GO,
    RUST,
    JVM,
    SHELL
  }

  private static final byte COMMENT = 1;
  private static final byte STRING = 2;
  private static final int MAX_TEMPLATE_DEPTH = 50;

  final String text;
  private final Syntax syntax;
  private final char[] chars;
  private final byte[] kinds;

  MaskedCode(String source, Syntax syntax) {
    text = source.replace("\uFEFF", "").replace("\r\n", "\n");
    this.syntax = syntax;
    chars = text.toCharArray();
    kinds = new byte[chars.length];
    readCode(0, 0);
  }

  boolean isCode(int at) {
    return kinds[at] == 0;
  }

  boolean isComment(int at) {
    return kinds[at] == COMMENT;
  }

  /** Tell whether only comments and blank lines come before a position. */
  boolean isAtTop(int at) {
    for (int i = 0; i < at; i++) {
      if (isCode(i) && !Character.isWhitespace(chars[i])) {
        return false;
      }
    }
    return true;
  }

  /** Return a part of the text, less its comments. */
  String withoutComments(int from, int to) {
    char[] part = Arrays.copyOfRange(chars, from, to);
    for (int i = from; i < to; i++) {
      if (kinds[i] == COMMENT) {
        part[i - from] = ' ';
      }
    }
    return new String(part);
  }

  int lineStart(int at) {
    return text.lastIndexOf('\n', at - 1) + 1;
  }

  int lineEnd(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? chars.length : end;
  }

  /**
   * Return the end of the block that starts on the line of a position. Indentation decides, so that
   * one rule serves every language: the block goes on through deeper lines, and through those that
   * start with a bracket.
   */
  int blockEnd(int at) {
    int depth = indentAt(at);
    int end = lineEnd(at);
    for (int start = end + 1; start < chars.length; start = lineEnd(start) + 1) {
      int first = firstVisible(start);
      if (first < chars.length && chars[first] != '\n' && isCode(first)) {
        if (first - start < depth || (first - start == depth && "{})]".indexOf(chars[first]) < 0)) {
          break;
        }
        end = lineEnd(first);
      }
    }
    return end;
  }

  /** Tell whether two lines are indented alike, with no line of code between them indented less. */
  boolean areInOneBlock(int first, int second) {
    int depth = indentAt(first);
    for (int start = lineEnd(first) + 1; start < second; start = lineEnd(start) + 1) {
      int visible = firstVisible(start);
      if (visible - start < depth && chars[visible] != '\n' && isCode(visible)) {
        return false;
      }
    }
    return indentAt(second) == depth;
  }

  private int indentAt(int at) {
    return firstVisible(lineStart(at)) - lineStart(at);
  }

  private int firstVisible(int from) {
    int at = from;
    while (at < chars.length && (chars[at] == ' ' || chars[at] == '\t')) {
      at++;
    }
    return at;
  }

  /** Read code to the end of the text or, inside a template, to the brace that closes it. */
  private int readCode(int from, int templateDepth) {
    boolean hashComments = syntax == Syntax.PYTHON || syntax == Syntax.SHELL;
    int braces = 0;
    int at = from;
    while (at < chars.length) {
      char c = chars[at];
      int next = at + 1;
      if (c == '#' && hashComments) {
        next = mark(at, lineEnd(at), COMMENT);
      } else if (c == '/' && !hashComments) {
        next = readSlash(at);
      } else if (c == '"' || c == '\'') {
        next = readQuoted(at);
      } else if (c == '`' && syntax == Syntax.SCRIPT) {
        next = readTemplate(at, templateDepth);
      } else if (c == '`' && syntax == Syntax.GO) {
        next = mark(at, after("`", at + 1), STRING);
      } else if (c == '`' && syntax == Syntax.JVM) {
        // A Kotlin name in backticks is prose.
        next = readUntil("`", at, false);
      } else if (c == '{') {
        braces++;
      } else if (c == '}' && --braces < 0 && templateDepth > 0) {
        return next;
      }
      at = next;
    }
    return at;
  }

  private int readSlash(int at) {
    if (text.startsWith("//", at)) {
      return mark(at, lineEnd(at), COMMENT);
    }
    if (text.startsWith("/*", at)) {
      return mark(at, after("*/", at + 2), COMMENT);
    }
    int before = at - 1;
    while (before >= 0 && chars[before] == ' ') {
      before--;
    }
    // After an operator or an opening bracket, a slash starts a regular expression.
    boolean regex =
        syntax == Syntax.SCRIPT && (before < 0 || "(,=:[!&|?;>\n".indexOf(chars[before]) >= 0);
    return regex ? readUntil("/", at, false) : at + 1;
  }

  private int readQuoted(int at) {
    String quote = String.valueOf(chars[at]);
    if ((syntax == Syntax.PYTHON || syntax == Syntax.JVM) && text.startsWith(quote.repeat(3), at)) {
      return readUntil(quote.repeat(3), at, true);
    }
    if (syntax != Syntax.RUST) {
      return readUntil(quote, at, false);
    }
    if (chars[at] == '\'') {
      boolean lifetime = !text.startsWith("\\", at + 1) && !text.startsWith("'", at + 2);
      return lifetime ? at + 1 : readUntil(quote, at, false);
    }
    int before = at - 1;
    while (before >= 0 && chars[before] == '#') {
      before--;
    }
    return before >= 0 && chars[before] == 'r'
        ? mark(at, after(quote + "#".repeat(at - 1 - before), at + 1), STRING)
        : readUntil(quote, at, true);
  }

  // A quote that is not closed on its line, such as an apostrophe in JSX, opens no string.
  private int readUntil(String quote, int start, boolean spansLines) {
    for (int at = start + quote.length();
        at < chars.length && (spansLines || chars[at] != '\n');
        at++) {
      if (chars[at] == '\\') {
        at++;
      } else if (chars[at] == quote.charAt(0) && text.startsWith(quote, at)) {
        return mark(start, at + quote.length(), STRING);
      }
    }
    return start + 1;
  }

  private int readTemplate(int start, int depth) {
    int at = mark(start, start + 1, STRING);
    while (at < chars.length && chars[at] != '`') {
      if (chars[at] == '$' && text.startsWith("${", at) && depth < MAX_TEMPLATE_DEPTH) {
        at = readCode(mark(at, at + 2, STRING), depth + 1);
      } else {
        at = mark(at, at + (chars[at] == '\\' ? 2 : 1), STRING);
      }
    }
    return mark(at, at + 1, STRING);
  }

  private int after(String closer, int from) {
    int found = text.indexOf(closer, from);
    return found < 0 ? chars.length : found + closer.length();
  }

  private int mark(int from, int to, byte kind) {
    int end = Math.min(to, chars.length);
    Arrays.fill(kinds, from, end, kind);
    return end;
  }
}
