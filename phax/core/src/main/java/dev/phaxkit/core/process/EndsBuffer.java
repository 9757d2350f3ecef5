package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** The start and the end of a stream of any length. */
public final class EndsBuffer extends OutputStream {
  private final int kept;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private byte[] ring = new byte[0];
  private long pastHead;

  /** Keep this many bytes of each end. */
  public EndsBuffer(int kept) {
    this.kept = kept;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) {
    int done = Math.min(count, kept - head.size());
    head.write(source, offset, done);
    while (done < count) {
      ring = ring.length == 0 ? new byte[kept] : ring;
      int at = (int) (pastHead % kept);
      int piece = Math.min(count - done, kept - at);
      System.arraycopy(source, offset + done, ring, at, piece);
      done += piece;
      pastHead += piece;
    }
  }

  public String text() {
    ByteArrayOutputStream ends = new ByteArrayOutputStream();
    ends.writeBytes(head.toByteArray());
    ends.writeBytes(afterTheStart());
    return ends.toString(UTF_8);
  }

  /**
   * Return the end, after a line that says how much lies between it and the start, if anything
   * does.
   */
  public byte[] afterTheStart() {
    ByteArrayOutputStream end = new ByteArrayOutputStream();
    int at = (int) (pastHead % kept);
    if (pastHead > kept) {
      end.writeBytes(
          ("\n[… " + Text.count(pastHead - kept, "byte") + " left out …]\n").getBytes(UTF_8));
    }
    if (pastHead >= kept) {
      end.write(ring, at, kept - at);
    }
    end.write(ring, 0, at);
    return end.toByteArray();
  }
}
