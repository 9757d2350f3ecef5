package dev.phaxkit.junit.source;

import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Splits source into tokens, so that a mark in a string or a comment is not taken for a real one.
 * It accepts any text: reporting a syntax error is the test runner's job.
 */
final class Lexer {
  /** After these, a slash in JavaScript opens a regular expression. Elsewhere it divides. */
  private static final Set<String> BEFORE_REGEX =
      Set.of("", "(", "[", "{", ",", ";", ":", "=", "!", "&", "|", "?", ">", "return", "case");

  private final String source;
  private final Language language;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Integer> indents = new ArrayDeque<>();
  private String previous = "";
  private int openBrackets;
  private int line = 1;
  private int lineStart;
  private boolean startsStatement = true;

  private Lexer(String source, Language language) {
    this.source = source;
    this.language = language;
  }

  /** Split text whose lines end in LF. */
  static List<Token> tokens(String source, Language language) {
    Lexer lexer = new Lexer(source, language);
    int position = 0;
    while (position < source.length()) {
      position = lexer.step(position);
    }
    return lexer.tokens;
  }

  private int step(int at) {
    char c = source.charAt(at);
    if (c == '\n' || source.startsWith("\\\n", at)) {
      startsStatement |= c == '\n' && openBrackets == 0;
      line++;
      lineStart = at + (c == '\n' ? 1 : 2);
      return lineStart;
    }
    if (Character.isWhitespace(c)) {
      return at + 1;
    }
    if (source.startsWith(language == Language.PYTHON ? "#" : "//", at)) {
      int end = source.indexOf('\n', at);
      return add(Kind.COMMENT, at, end < 0 ? source.length() : end);
    }
    if (language != Language.PYTHON && source.startsWith("/*", at)) {
      int end = source.indexOf("*/", at + 2);
      return add(Kind.COMMENT, at, end < 0 ? source.length() : end + 2);
    }
    if (Character.isJavaIdentifierPart(c)) {
      int end = at;
      while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
        end++;
      }
      return add(Kind.WORD, at, end);
    }
    int end = endOfLiteral(at);
    if (end > 0) {
      return add(Kind.STRING, at, end);
    }
    openBrackets += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 && openBrackets > 0 ? -1 : 0;
    return add(Kind.OTHER, at, at + 1);
  }

  /** Return where the literal that starts here ends, or -1 if none starts here. */
  private int endOfLiteral(int at) {
    char c = source.charAt(at);
    boolean isScript = language == Language.JAVASCRIPT;
    if (c == '"' || c == '\'') {
      String triple = String.valueOf(c).repeat(3);
      return endOfString(at, !isScript && source.startsWith(triple, at) ? triple : "" + c);
    }
    if (isScript && c == '`') {
      return endOfTemplate(at);
    }
    return isScript && c == '/' && BEFORE_REGEX.contains(previous) ? endOfRegex(at) : -1;
  }

  // A quote that its line does not close is no string: JSX text has bare apostrophes.
  private int endOfString(int at, String quote) {
    int next = at + quote.length();
    while (next < source.length() && !source.startsWith(quote, next)) {
      if (source.charAt(next) == '\n' && quote.length() == 1) {
        return -1;
      }
      next += source.charAt(next) == '\\' ? 2 : 1;
    }
    return Math.min(source.length(), next + quote.length());
  }

  private int endOfTemplate(int at) {
    // Holds ` for each open template, and { for each open brace of the code inside one.
    Deque<Character> open = new ArrayDeque<>(List.of('`'));
    int next = at + 1;
    while (next < source.length() && !open.isEmpty()) {
      char c = source.charAt(next++);
      boolean inText = open.element() == '`';
      if (c == '\\') {
        next++;
      } else if (c == (inText ? '`' : '}')) {
        open.pop();
      } else if (inText && c == '$' && source.startsWith("{", next)) {
        open.push(source.charAt(next++));
      } else if (!inText && (c == '`' || c == '{')) {
        open.push(c);
      } else if (!inText && (c == '"' || c == '\'')) {
        next = Math.max(next, endOfString(next - 1, "" + c));
      }
    }
    return Math.min(source.length(), next);
  }

  private int endOfRegex(int at) {
    boolean inClass = false;
    int next = at + 1;
    while (next < source.length() && source.charAt(next) != '\n') {
      char c = source.charAt(next++);
      if (c == '/' && !inClass) {
        return next;
      }
      inClass = c == '[' || (inClass && c != ']');
      next += c == '\\' ? 1 : 0;
    }
    return -1;
  }

  private int add(Kind kind, int start, int end) {
    String text = source.substring(start, end);
    int depth = -1;
    if (kind != Kind.COMMENT) {
      depth = startsStatement && language == Language.PYTHON ? depthOf(start - lineStart) : -1;
      startsStatement = false;
      previous = text;
    }
    tokens.add(new Token(kind, text, start, line, depth));
    for (int i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1)) {
      line++;
    }
    return end;
  }

  private int depthOf(int indent) {
    while (!indents.isEmpty() && indents.element() >= indent) {
      indents.pop();
    }
    indents.push(indent);
    return indents.size() - 1;
  }
}
