package dev.phaxkit.layers.jvm.source;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Split Kotlin or Groovy into tokens, leaving out comments. The JDK has no parser for either, and
 * imports and build settings need no more than tokens.
 */
public final class SourceLexer {
  /** How the languages differ. */
  private enum Mode {
    /** Comments nest, and the code in a string's {@code ${...}} is split like any other. */
    KOTLIN_SOURCE,
    /** Comments nest, and a string is one token, templates included. */
    KOTLIN_SCRIPT,
    /** Comments do not nest, as in Java. */
    GROOVY
  }

  /** A string whose template is being read, and how many braces were open before the template. */
  private record OpenString(String quote, int dollars, int braces) {}

  private final String text;
  private final Mode mode;
  private final Deque<OpenString> openStrings = new ArrayDeque<>();
  private int position;
  private int line = 1;
  private int braces;
  private @Nullable String problem;

  private SourceLexer(String text, Mode mode) {
    this.text = text;
    this.mode = mode;
  }

  static SourceLexer kotlin(String text) {
    return new SourceLexer(text, Mode.KOTLIN_SOURCE);
  }

  /** Split a Gradle script, in the language that its name shows. */
  public static List<Lexeme> script(String file, String text) {
    return new SourceLexer(text, file.endsWith(".kts") ? Mode.KOTLIN_SCRIPT : Mode.GROOVY).all();
  }

  /** Return the package that a file in any JVM language declares, reading no further than that. */
  public static String packageOf(String file, String text) {
    SourceLexer lexer =
        new SourceLexer(text, file.endsWith(".kt") ? Mode.KOTLIN_SOURCE : Mode.GROOVY);
    Lexeme token = lexer.next();
    while (!token.is("package")) {
      if (token.kind() == Lexeme.Kind.END || token.is("import")) {
        return "";
      }
      token = lexer.next();
    }
    List<String> names = new ArrayList<>();
    for (token = lexer.next(); token.isName(); token = lexer.next()) {
      names.add(token.text());
      if (!lexer.next().is(".")) {
        break;
      }
    }
    return String.join(".", names);
  }

  List<Lexeme> all() {
    List<Lexeme> tokens = new ArrayList<>();
    for (Lexeme token = next(); token.kind() != Lexeme.Kind.END; token = next()) {
      tokens.add(token);
    }
    return tokens;
  }

  /** Return the first thing that kept the text from being split as its author meant. */
  Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  private Lexeme next() {
    skipSpaceAndComments();
    if (position >= text.length()) {
      return Lexeme.END;
    }
    char c = text.charAt(position);
    if (c == '"' || c == '\'') {
      return openString(c);
    }
    if (c == '`') {
      return quotedName();
    }
    if (c != '$' && isNamePart(c)) {
      int start = position;
      while (position < text.length() && isNamePart(text.charAt(position))) {
        position++;
      }
      return new Lexeme(Lexeme.Kind.WORD, text.substring(start, position), line);
    }
    position++;
    if (c == '}' && !openStrings.isEmpty() && openStrings.element().braces() == braces) {
      return string(openStrings.pop());
    }
    braces += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (c == 0) {
      report(line, "it holds a NUL character, so it is not UTF-8 text");
    }
    return new Lexeme(Lexeme.Kind.SYMBOL, String.valueOf(c), line);
  }

  private static boolean isNamePart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '$' || Character.isSurrogate(c);
  }

  private Lexeme quotedName() {
    int start = ++position;
    while (position < text.length() && "`\r\n".indexOf(text.charAt(position)) < 0) {
      position++;
    }
    String name = text.substring(start, position);
    skip("`");
    return new Lexeme(Lexeme.Kind.QUOTED_NAME, name, line);
  }

  private Lexeme openString(char mark) {
    // In Kotlin's $$"...", a template starts with as many dollars as come before the quote.
    int dollars = 0;
    while (dollars < position && text.charAt(position - dollars - 1) == '$') {
      dollars++;
    }
    String triple = String.valueOf(mark).repeat(3);
    String quote = text.startsWith(triple, position) ? triple : String.valueOf(mark);
    position += quote.length();
    return string(new OpenString(quote, Math.max(1, dollars), braces));
  }

  /** Read a string up to its end, or up to its next template. */
  private Lexeme string(OpenString open) {
    int start = position;
    int firstLine = line;
    boolean raw = open.quote().length() == 3;
    int dollars = 0;
    while (position < text.length() && (raw || !isLineEnd())) {
      int end = position;
      char c = text.charAt(position);
      if (skip(open.quote())) {
        // A raw string may end with more than three quotes. The last three close it.
        while (raw && text.startsWith("\"", position)) {
          position++;
        }
        return new Lexeme(Lexeme.Kind.STRING, text.substring(start, end), firstLine);
      }
      advance();
      if (c == '{' && dollars >= open.dollars() && mode == Mode.KOTLIN_SOURCE) {
        openStrings.push(open);
        return new Lexeme(Lexeme.Kind.STRING, text.substring(start, end), firstLine);
      }
      if (c == '\\' && (!raw || mode == Mode.GROOVY) && position < text.length()) {
        advance();
      }
      dollars = c == '$' ? dollars + 1 : 0;
    }
    report(firstLine, "a string is not closed");
    return new Lexeme(Lexeme.Kind.STRING, text.substring(start, position), firstLine);
  }

  private void skipSpaceAndComments() {
    while (position < text.length()) {
      if (skip("//") || (position == 0 && skip("#!"))) {
        while (position < text.length() && !isLineEnd()) {
          position++;
        }
      } else if (skip("/*")) {
        skipBlockComment();
      } else if (Character.isWhitespace(text.charAt(position))) {
        advance();
      } else {
        return;
      }
    }
  }

  private void skipBlockComment() {
    int firstLine = line;
    int depth = 1;
    while (depth > 0) {
      if (position >= text.length()) {
        report(firstLine, "a comment is not closed");
        return;
      } else if (skip("*/")) {
        depth--;
      } else if (mode != Mode.GROOVY && skip("/*")) {
        depth++;
      } else {
        advance();
      }
    }
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, position);
    position += found ? expected.length() : 0;
    return found;
  }

  private boolean isLineEnd() {
    return text.charAt(position) == '\n' || text.charAt(position) == '\r';
  }

  private void advance() {
    if (isLineEnd() && !text.startsWith("\r\n", position)) {
      line++;
    }
    position++;
  }

  private void report(int at, String what) {
    problem = requireNonNullElse(problem, "line " + at + ": " + what);
  }
}
