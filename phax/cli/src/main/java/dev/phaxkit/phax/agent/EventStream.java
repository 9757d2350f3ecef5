package dev.phaxkit.phax.agent;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;

/**
 * Copy an agent's stdout to a file, and hand over each line as an event. At most one line is held
 * in memory.
 */
final class EventStream extends OutputStream {
  static final int MAX_LINE = 16 << 20;

  private final OutputStream file;
  private final Consumer<Event> listener;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private boolean overlong;

  EventStream(OutputStream file, Consumer<Event> listener) {
    this.file = file;
    this.listener = listener;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    file.write(bytes, offset, count);
    int start = offset;
    for (int i = offset; i < offset + count; i++) {
      if (bytes[i] == '\n') {
        append(bytes, start, i);
        endLine();
        start = i + 1;
      }
    }
    append(bytes, start, offset + count);
  }

  @Override
  public void close() throws IOException {
    try (file) {
      endLine();
    }
  }

  private void append(byte[] bytes, int from, int to) {
    overlong |= line.size() + (to - from) > MAX_LINE;
    if (!overlong) {
      line.write(bytes, from, to - from);
    }
  }

  private void endLine() {
    byte[] bytes = overlong ? new byte[0] : line.toByteArray();
    line.reset();
    overlong = false;
    // Only a line that starts with a brace is parsed: failing on each line of a plain log is slow.
    if (bytes.length > 0 && bytes[0] == '{') {
      listener.accept(Event.parse(bytes));
    }
  }
}
