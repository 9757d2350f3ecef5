package dev.phaxkit.conformance.internal.provider.hooks;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Where each line of a file starts, as byte offsets. */
record LineStarts(List<Long> offsets, long size) {
  /** Read a file. There is nothing to count in a folder, a pipe or a file that cannot be read. */
  static Optional<LineStarts> of(File file) {
    if (!file.isFile()) {
      return Optional.empty();
    }
    List<Long> offsets = new ArrayList<>(List.of(0L));
    long position = 0;
    int previous = 0;
    try (InputStream input = new FileInputStream(file)) {
      byte[] buffer = new byte[1 << 16];
      for (int count = input.read(buffer); count > 0; count = input.read(buffer)) {
        for (int i = 0; i < count; i++) {
          position++;
          if (buffer[i] == '\n' && previous == '\r') {
            offsets.set(offsets.size() - 1, position);
          } else if (buffer[i] == '\n' || buffer[i] == '\r') {
            offsets.add(position);
          }
          previous = buffer[i];
        }
      }
    } catch (IOException unreadable) {
      return Optional.empty();
    }
    return Optional.of(new LineStarts(offsets, position));
  }

  /** Tell whether a line is there. The empty one after a final newline is: linters point at it. */
  boolean has(int line) {
    return line <= offsets.size();
  }

  int count() {
    return offsets.size() - (offsets.get(offsets.size() - 1) == size ? 1 : 0);
  }

  int lineAt(long offset) {
    int found = Collections.binarySearch(offsets, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
