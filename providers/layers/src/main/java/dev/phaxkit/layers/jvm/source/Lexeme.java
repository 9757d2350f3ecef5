package dev.phaxkit.layers.jvm.source;

import java.util.List;

/** One token of Kotlin or Groovy. A string's text has no quotes, and a name's has no backticks. */
public record Lexeme(Kind kind, String text, int line) {
  /** What a token is. A name in backticks is never a keyword. */
  public enum Kind {
    WORD,
    QUOTED_NAME,
    STRING,
    SYMBOL,
    END
  }

  static final Lexeme END = new Lexeme(Kind.END, "", 0);

  /** Return a token of a list, or an end token for a position outside the list. */
  public static Lexeme at(List<Lexeme> tokens, int position) {
    return position >= 0 && position < tokens.size() ? tokens.get(position) : END;
  }

  /** Tell whether this is a certain keyword, plain name or symbol. */
  public boolean is(String spelling) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(spelling);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }

  public boolean isString() {
    return kind == Kind.STRING;
  }

  /** Return 1 for an opening bracket of any shape, -1 for a closing one, and otherwise 0. */
  public int nesting() {
    if (kind != Kind.SYMBOL) {
      return 0;
    }
    return "([{".contains(text) ? 1 : ")]}".contains(text) ? -1 : 0;
  }
}
