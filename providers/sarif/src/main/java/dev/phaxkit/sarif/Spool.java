package dev.phaxkit.sarif;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Holds a linter's stdout until it ends: in memory while it is small, then in a temporary file. */
final class Spool extends OutputStream {
  private static final int MEMORY_BYTES = 8 << 20;

  private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
  private @Nullable SeekableByteChannel file;
  private OutputStream target = memory;
  private long size;

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    size += length;
    SizeLimits.checkLog(size);
    if (file == null && size > MEMORY_BYTES) {
      // On Linux and macOS the file is unlinked at once, so not even a kill leaves it behind.
      file =
          Files.newByteChannel(
              Files.createTempFile("phax-sarif", null), READ, WRITE, DELETE_ON_CLOSE);
      target = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
      memory.writeTo(target);
    }
    target.write(bytes, offset, length);
  }

  synchronized InputStream contents() throws IOException {
    target.flush();
    return file == null
        ? new ByteArrayInputStream(memory.toByteArray())
        : Channels.newInputStream(file.position(0));
  }

  @Override
  public synchronized void close() throws IOException {
    target.close();
  }
}
