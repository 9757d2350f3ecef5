package dev.phaxkit.core.process;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A saved log that cannot fill the disk: it keeps its first and last 32 MiB. */
public final class LogFile extends OutputStream {
  private static final int KEPT = 32 << 20;

  private final OutputStream file;
  private final TailFile tail;
  private final AtomicLong received = new AtomicLong();

  public LogFile(Path path) throws IOException {
    file = Files.newOutputStream(path);
    tail = new TailFile(path.resolveSibling(path.getFileName() + ".tail"));
  }

  /** Count the bytes that it was given, kept or not. Any thread may ask. */
  public long received() {
    return received.get();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) throws IOException {
    int done = (int) Math.max(0, Math.min(count, KEPT - received.getAndAdd(count)));
    file.write(source, offset, done);
    tail.write(source, offset + done, count - done);
  }

  @Override
  public void close() throws IOException {
    try (file;
        tail) {
      tail.writeTo(file);
    }
  }

  /** The end waits in a file of its own, which only a log that long ever makes. */
  private static final class TailFile extends ByteRing implements Closeable {
    private final Path path;
    private @Nullable RandomAccessFile ring;

    TailFile(Path path) {
      super(KEPT);
      this.path = path;
    }

    @Override
    void put(int at, byte[] source, int offset, int count) throws IOException {
      if (ring == null) {
        ring = new RandomAccessFile(path.toFile(), "rw");
      }
      ring.seek(at);
      ring.write(source, offset, count);
    }

    @Override
    void copy(int from, int to, OutputStream out) throws IOException {
      requireNonNull(ring).getChannel().transferTo(from, to - from, Channels.newChannel(out));
    }

    @Override
    public void close() throws IOException {
      if (ring != null) {
        ring.close();
        Files.deleteIfExists(path);
      }
    }
  }
}
