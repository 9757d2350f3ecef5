package dev.phaxkit.sarif.log;

import java.io.IOException;
import java.io.InputStream;

/**
 * Picks the JSON objects out of a linter's output, one at a time. Other lines, such as the banner
 * of {@code npm run} or a closing summary, are passed over.
 *
 * <p>After {@link #next}, this stream gives the bytes of one object and then ends.
 */
final class JsonObjects extends InputStream {
  private final InputStream source;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private int depth;
  private boolean openingBraceOwed;
  private boolean inString;
  private boolean escaped;
  private boolean cutOff;

  JsonObjects(InputStream source) {
    this.source = source;
  }

  /** Move to the next object that starts a line or follows another. Return false if none does. */
  boolean next() throws IOException {
    boolean atStart = true;
    while (fill()) {
      byte b = buffer[position++];
      if (b == '{' && atStart && aKeyFollows()) {
        depth = 1;
        openingBraceOwed = true;
        return true;
      }
      atStart = b == '\n' || b == '\r' || (atStart && (b == ' ' || b == '\t' || isOfBom(b)));
    }
    return false;
  }

  /** Tell whether the output ended inside an object. */
  boolean isCutOff() {
    return cutOff;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (openingBraceOwed) {
      openingBraceOwed = false;
      into[offset] = '{';
      return 1;
    }
    if (depth == 0 || !fill()) {
      cutOff = depth > 0;
      return -1;
    }
    int start = position;
    int end = Math.min(limit, start + length);
    while (position < end && depth > 0) {
      follow(buffer[position++]);
    }
    System.arraycopy(buffer, start, into, offset, position - start);
    return position - start;
  }

  private void follow(byte b) {
    if (escaped) {
      escaped = false;
    } else if (b == '"') {
      inString = !inString;
    } else if (inString) {
      escaped = b == '\\';
    } else if (b == '{') {
      depth++;
    } else if (b == '}') {
      depth--;
    }
  }

  // The end of the output counts as a key, so that a log cut off after its brace is noticed.
  private boolean aKeyFollows() throws IOException {
    while (fill() && Character.isWhitespace(buffer[position])) {
      position++;
    }
    return !fill() || buffer[position] == '"';
  }

  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = Math.max(0, source.read(buffer));
    }
    return position < limit;
  }

  private static boolean isOfBom(byte b) {
    return b == (byte) 0xEF || b == (byte) 0xBB || b == (byte) 0xBF;
  }
}
