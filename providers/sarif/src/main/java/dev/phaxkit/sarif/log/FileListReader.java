package dev.phaxkit.sarif.log;

import org.jspecify.annotations.Nullable;

/** Reads a path on each line, as a formatter lists the files that it would change. */
final class FileListReader extends LineReader {
  @Override
  @Nullable Alert parse(String line, LintLog log) {
    String path = line.strip();
    // A line with a space that names no file is prose, such as the banner of npm run.
    if (path.contains(" ") && !log.namesAFile(path)) {
      return null;
    }
    return Alert.result(
        log.program(),
        AlertLevel.ERROR,
        log.program() + " would change this file. Format it.",
        new AlertPlace(path, 0, 0, 0, ""));
  }
}
