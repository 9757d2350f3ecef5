package dev.phaxkit.core.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** A saved log that cannot fill the disk: it keeps its first and last 32 MiB. */
public final class LogFile extends OutputStream {
  private static final int KEPT = 32 << 20;

  private final OutputStream file;
  private final ByteRing tail = new ByteRing(KEPT);
  private final AtomicLong received = new AtomicLong();

  public LogFile(Path path) throws IOException {
    file = Files.newOutputStream(path);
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
    try (file) {
      tail.writeTo(file);
    }
  }
}
