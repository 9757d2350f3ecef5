package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** The start and the end of a stream of any length. */
public final class EndsBuffer extends OutputStream {
  private static final int KEPT = 256 << 10;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private byte[] ring = new byte[0];
  private long pastHead;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) {
    int done = Math.min(count, KEPT - head.size());
    head.write(source, offset, done);
    while (done < count) {
      ring = ring.length == 0 ? new byte[KEPT] : ring;
      int at = (int) (pastHead % KEPT);
      int piece = Math.min(count - done, KEPT - at);
      System.arraycopy(source, offset + done, ring, at, piece);
      done += piece;
      pastHead += piece;
    }
  }

  public String text() {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    kept.writeBytes(head.toByteArray());
    int at = (int) (pastHead % KEPT);
    if (pastHead > KEPT) {
      kept.writeBytes(" … ".getBytes(UTF_8));
    }
    if (pastHead >= KEPT) {
      kept.write(ring, at, KEPT - at);
    }
    kept.write(ring, 0, at);
    return kept.toString(UTF_8);
  }
}
