package dev.phaxkit.layers.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.layers.tree.SourceBytes;
import org.jspecify.annotations.Nullable;

/**
 * The steps that the scanners of all languages share. A scanner works on a file's UTF-8 bytes and
 * makes a string only of what it reports, which is most of phax-layers' speed.
 */
public abstract class ByteScanner {
  /** How deeply strings and markup may nest before a scanner gives up on the nesting. */
  protected static final int MAX_NESTING = 400;

  /** Which bytes a name can hold. Every byte of a character outside ASCII counts. */
  protected static final boolean[] IN_NAME = new boolean[256];

  static {
    for (int c = 0; c < IN_NAME.length; c++) {
      IN_NAME[c] = c >= 128 || c == '_' || c == '$' || Character.isLetterOrDigit(c);
    }
  }

  /** The file, and then some zeros. */
  protected final byte[] text;

  protected final int end;
  protected int at;

  /** The first thing that kept the file from being read as its author meant. */
  protected @Nullable String problem;

  private int countedTo;
  private int countedLine = 1;

  protected ByteScanner(SourceBytes source) {
    this.text = source.bytes();
    this.end = source.length();
  }

  /** Return the line of a position. It is quick if the last position asked about is near. */
  protected final int lineAt(int position) {
    byte[] bytes = text;
    int to = Math.min(position, end);
    int last = Math.max(to, countedTo);
    int breaks = 0;
    for (int i = Math.min(to, countedTo); i < last; i++) {
      byte c = bytes[i];
      if (c <= '\r' && (c == '\n' || (c == '\r' && bytes[i + 1] != '\n'))) {
        breaks++;
      }
    }
    countedLine += to < countedTo ? -breaks : breaks;
    countedTo = to;
    return countedLine;
  }

  protected final void report(int position, String what) {
    if (problem == null) {
      problem = "line " + lineAt(position) + ": " + what;
    }
  }

  protected final void reportNul(int position) {
    report(position, "it holds a NUL character, so it is not UTF-8 text");
  }

  protected final String string(int from, int to) {
    return new String(text, from, to - from, UTF_8);
  }

  /** Tell whether the text between two positions is a word, which must be ASCII. */
  protected final boolean spells(int from, int to, String word) {
    return to - from == word.length() && startsWith(from, word);
  }

  protected final boolean startsWith(int from, String word) {
    for (int i = 0; i < word.length(); i++) {
      if (text[from + i] != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Tell whether a whole word starts at a position. */
  protected final boolean isWordAt(int from, String word) {
    return startsWith(from, word) && !IN_NAME[text[from + word.length()] & 0xFF];
  }

  protected final int nameEnd(int from) {
    byte[] bytes = text;
    int i = from;
    while (IN_NAME[bytes[i] & 0xFF]) {
      i++;
    }
    return i;
  }

  protected final int lineEnd(int from) {
    byte[] bytes = text;
    int limit = end;
    int i = from;
    while (i < limit && bytes[i] != '\n' && bytes[i] != '\r') {
      i++;
    }
    return i;
  }

  /** Return the position after the block comment that starts at a position. */
  protected final int commentEnd(int from) {
    byte[] bytes = text;
    int limit = end;
    for (int i = from + 3; i < limit; i++) {
      if (bytes[i] == '/' && bytes[i - 1] == '*') {
        return i + 1;
      }
    }
    report(from, "a comment is not closed");
    return limit;
  }

  /** Return the position of the next token, past spaces and comments in the style of C. */
  protected final int nextToken(int from) {
    byte[] bytes = text;
    int i = from;
    while (true) {
      byte c = bytes[i];
      if (c > 0 && c <= ' ') {
        i++;
      } else if (c == '/' && bytes[i + 1] == '/') {
        i = lineEnd(i);
      } else if (c == '/' && bytes[i + 1] == '*') {
        i = commentEnd(i);
      } else if (isNoBreakSpace(i)) {
        i += 2;
      } else {
        return i;
      }
    }
  }

  protected final boolean isNoBreakSpace(int position) {
    return text[position] == (byte) 0xC2 && text[position + 1] == (byte) 0xA0;
  }

  /** Return the position after the one-line string that starts at a position, with its quote. */
  protected final int stringEnd(int from) {
    byte[] bytes = text;
    int limit = end;
    byte quote = bytes[from];
    int i = from + 1;
    while (i < limit) {
      byte c = bytes[i];
      if (c == quote) {
        return i + 1;
      } else if (c == '\\') {
        i += bytes[i + 1] == '\r' && bytes[i + 2] == '\n' ? 3 : 2;
      } else if (c == '\n' || c == '\r') {
        break;
      } else {
        i++;
      }
    }
    report(from, "a string is not closed");
    return Math.min(i, limit);
  }
}
