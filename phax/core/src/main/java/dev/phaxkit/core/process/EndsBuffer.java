package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The start and the end of a stream of any length. */
public final class EndsBuffer extends OutputStream {
  private final int kept;
  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private final ByteRing tail;

  /** Keep this many bytes of each end. */
  public EndsBuffer(int kept) {
    this.kept = kept;
    tail =
        new ByteRing(kept) {
          private byte[] ring = new byte[0];

          @Override
          void put(int at, byte[] source, int offset, int count) {
            ring = ring.length == 0 ? new byte[kept] : ring;
            System.arraycopy(source, offset, ring, at, count);
          }

          @Override
          void copy(int from, int to, OutputStream out) throws IOException {
            out.write(ring, from, to - from);
          }
        };
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) throws IOException {
    int done = Math.min(count, kept - head.size());
    head.write(source, offset, done);
    tail.write(source, offset + done, count - done);
  }

  public String text() {
    ByteArrayOutputStream ends = new ByteArrayOutputStream();
    try {
      head.writeTo(ends);
      tail.writeTo(ends);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ends.toString(UTF_8);
  }
}
