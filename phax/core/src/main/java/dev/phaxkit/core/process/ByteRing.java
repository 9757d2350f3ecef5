package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.OutputStream;

/** The last bytes of a stream of any length. It takes no memory until the first one comes. */
final class ByteRing {
  private final int size;
  private byte[] ring = new byte[0];
  private long seen;

  ByteRing(int size) {
    this.size = size;
  }

  void write(byte[] source, int offset, int count) {
    for (int done = 0; done < count; ) {
      ring = ring.length == 0 ? new byte[size] : ring;
      int at = (int) (seen % size);
      int piece = Math.min(count - done, size - at);
      System.arraycopy(source, offset + done, ring, at, piece);
      done += piece;
      seen += piece;
    }
  }

  /** Write them out, after a line that says how many earlier ones are missing, if any are. */
  void writeTo(OutputStream out) throws IOException {
    int at = (int) (seen % size);
    if (seen > size) {
      out.write(("\n[… " + Text.count(seen - size, "byte") + " left out …]\n").getBytes(UTF_8));
    }
    if (seen >= size) {
      out.write(ring, at, size - at);
    }
    out.write(ring, 0, at);
  }
}
