package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.OutputStream;

/** The last bytes of a stream of any length, in a space that is written round and round. */
abstract class ByteRing {
  private final int size;
  private long seen;

  ByteRing(int size) {
    this.size = size;
  }

  abstract void put(int at, byte[] source, int offset, int count) throws IOException;

  abstract void copy(int from, int to, OutputStream out) throws IOException;

  final void write(byte[] source, int offset, int count) throws IOException {
    for (int done = 0; done < count; ) {
      int at = (int) (seen % size);
      int piece = Math.min(count - done, size - at);
      put(at, source, offset + done, piece);
      done += piece;
      seen += piece;
    }
  }

  /** Write them out, after a line that says how many earlier ones are missing, if any are. */
  final void writeTo(OutputStream out) throws IOException {
    int at = (int) (seen % size);
    if (seen > size) {
      out.write(("\n[… " + Text.count(seen - size, "byte") + " left out …]\n").getBytes(UTF_8));
    }
    if (seen >= size) {
      copy(at, size, out);
    }
    if (at > 0) {
      copy(0, at, out);
    }
  }
}
