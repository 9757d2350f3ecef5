package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A buffer that holds one source file after another, so that reading thousands makes no garbage.
 * Zeros follow the content, so a scanner may look a few bytes ahead without checking for the end.
 */
public final class SourceBytes {
  /** How much of a file is read. */
  static final int LIMIT = 4 << 20;

  private static final int PADDING = 16;

  private byte[] bytes = new byte[1 << 16];
  private int length;
  private boolean isCutOff;

  /** Replace the content. A byte order mark becomes spaces. */
  public SourceBytes read(InputStream input) throws IOException {
    length = 0;
    int count = 0;
    while (count >= 0 && length <= LIMIT) {
      if (length == bytes.length - PADDING) {
        bytes = Arrays.copyOf(bytes, Math.min(2 * bytes.length, LIMIT + 1 + PADDING));
      }
      count = input.read(bytes, length, bytes.length - PADDING - length);
      length += Math.max(0, count);
    }
    isCutOff = length > LIMIT;
    length = Math.min(length, LIMIT);
    Arrays.fill(bytes, length, length + PADDING, (byte) 0);
    if (bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF) {
      Arrays.fill(bytes, 0, 3, (byte) ' ');
    }
    return this;
  }

  /** Return the buffer itself, which a scanner may write to. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /** Tell whether the file is longer than the limit. */
  public boolean isCutOff() {
    return isCutOff;
  }

  public String text() {
    return new String(bytes, 0, length, UTF_8);
  }
}
