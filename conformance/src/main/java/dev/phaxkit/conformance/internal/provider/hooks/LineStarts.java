package dev.phaxkit.conformance.internal.provider.hooks;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A file's lines.
 *
 * @param offsets the byte offsets at which its first lines start
 * @param breaks how many line breaks it has
 * @param endsWithBreak whether its last line is ended, or it is empty
 */
record LineStarts(List<Long> offsets, long breaks, boolean endsWithBreak, long size) {
  /**
   * Read a file. There is nothing to count in a folder, a pipe or a file that cannot be read.
   *
   * @param lastOffset the largest offset that {@link #lineAt} will be asked about
   */
  static Optional<LineStarts> of(File file, long lastOffset) {
    if (!file.isFile()) {
      return Optional.empty();
    }
    List<Long> offsets = new ArrayList<>();
    long size = 0;
    long breaks = 0;
    int previous = '\n';
    try (InputStream input = new FileInputStream(file)) {
      byte[] buffer = new byte[1 << 16];
      for (int count = input.read(buffer); count > 0; count = input.read(buffer)) {
        for (int i = 0; i < count; i++, size++) {
          boolean endsCrLf = previous == '\r' && buffer[i] == '\n';
          if (isBreak(previous) && !endsCrLf && size <= lastOffset) {
            offsets.add(size);
          }
          breaks += isBreak(buffer[i]) && !endsCrLf ? 1 : 0;
          previous = buffer[i];
        }
      }
    } catch (IOException unreadable) {
      return Optional.empty();
    }
    return Optional.of(new LineStarts(offsets, breaks, isBreak(previous), size));
  }

  /** Tell whether a line is there. The empty one after a final newline is: linters point at it. */
  boolean has(int line) {
    return line <= breaks + 1;
  }

  long count() {
    return endsWithBreak ? breaks : breaks + 1;
  }

  int lineAt(long offset) {
    int found = Collections.binarySearch(offsets, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private static boolean isBreak(int character) {
    return character == '\n' || character == '\r';
  }
}
