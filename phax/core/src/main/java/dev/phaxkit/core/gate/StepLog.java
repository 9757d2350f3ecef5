package dev.phaxkit.core.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.process.EndsBuffer;
import java.io.IOException;
import java.io.OutputStream;

/** Keep the ends of what a step prints, and pass all of it on to a file. */
final class StepLog extends OutputStream {
  private final EndsBuffer ends = new EndsBuffer(4 << 20);
  private final OutputStream file;

  StepLog(OutputStream file) {
    this.file = file;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    ends.write(bytes, offset, count);
    file.write(bytes, offset, count);
  }

  byte[] ends() {
    return ends.text().getBytes(UTF_8);
  }
}
