package dev.phaxkit.junit.source;

/**
 * A word, a literal, a comment or one punctuation character.
 *
 * @param start its offset in the source
 * @param depth in Python, how many blocks deep it is if it starts a statement; otherwise -1
 */
record Token(Kind kind, String text, int start, int line, int depth) {
  enum Kind {
    WORD,
    STRING,
    COMMENT,
    OTHER
  }

  int end() {
    return start + text.length();
  }
}
