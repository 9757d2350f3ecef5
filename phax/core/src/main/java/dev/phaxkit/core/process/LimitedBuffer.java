package dev.phaxkit.core.process;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Bytes in memory, up to a limit past which a write fails. */
final class LimitedBuffer extends OutputStream {
  private final int limit;
  private byte[] bytes = new byte[1024];
  private int size;
  private boolean overflowed;

  LimitedBuffer(int limit) {
    this.limit = limit;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) throws IOException {
    if (count > limit - size) {
      overflowed = true;
      throw new IOException("over the limit");
    }
    if (size + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.min(limit, Math.max(size + count, 2 * bytes.length)));
    }
    System.arraycopy(source, offset, bytes, size, count);
    size += count;
  }

  boolean overflowed() {
    return overflowed;
  }

  byte[] bytes() {
    bytes = Arrays.copyOf(bytes, size);
    return bytes;
  }
}
