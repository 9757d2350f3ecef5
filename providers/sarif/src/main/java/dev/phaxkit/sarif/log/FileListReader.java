package dev.phaxkit.sarif.log;

import org.jspecify.annotations.Nullable;

/** Reads a path on each line, as a formatter lists the files that it would change. */
final class FileListReader extends LineReader {
  @Override
  @Nullable Alert parse(String line, String above, LintLog log) {
    String path = line.strip();
    // What names no file is still a result if it is like a path, and not prose.
    if (!log.namesAFile(path) && !path.matches("\\S*[./]\\S*\\w")) {
      return null;
    }
    return Alert.result(
        log.program(),
        AlertLevel.ERROR,
        log.program() + " would change this file. Format it.",
        new AlertPlace(path, 0, 0, 0, ""));
  }
}
