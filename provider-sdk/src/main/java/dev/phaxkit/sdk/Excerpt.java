package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the first and last 32 KiB of a stream, so that any amount of output fits in memory. */
final class Excerpt extends OutputStream {
  private static final int HALF = 32 << 10;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private final ByteArrayOutputStream end = new ByteArrayOutputStream();
  private long leftOut;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int first = Math.min(length, HALF - start.size());
    start.write(bytes, offset, first);
    end.write(bytes, offset + first, length - first);
    if (end.size() > 4 * HALF) {
      trim();
    }
  }

  synchronized byte[] toByteArray() {
    trim();
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes(start.toByteArray());
    if (leftOut > 0) {
      all.writeBytes(("\n[" + leftOut + " bytes left out]\n").getBytes(UTF_8));
    }
    all.writeBytes(end.toByteArray());
    return all.toByteArray();
  }

  private void trim() {
    byte[] bytes = end.toByteArray();
    int excess = Math.max(0, bytes.length - HALF);
    end.reset();
    end.write(bytes, excess, bytes.length - excess);
    leftOut += excess;
  }
}
