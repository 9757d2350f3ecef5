package dev.phaxkit.sarif.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;

/** Reads one format of a linter's output. */
public interface LogReader {
  /** Return the reader for a value of {@code --format}. */
  static Optional<LogReader> named(String format) {
    return Optional.ofNullable(
        switch (format) {
          case "sarif" -> new SarifReader();
          case "checkstyle" -> new CheckstyleReader();
          case "gnu" -> new GnuReader();
          case "tsc" -> PatternReader.tsc();
          case "files" -> new FileListReader();
          default -> null;
        });
  }

  /** Name the format's document, as in "SARIF log". A format made of lines has none. */
  default Optional<String> document() {
    return Optional.empty();
  }

  /**
   * Add what a stream holds to a log.
   *
   * @param failure makes what to throw if the stream is malformed
   * @return false if the format has a document, and the stream holds none
   */
  boolean read(InputStream input, LintLog log, Function<String, RuntimeException> failure)
      throws IOException;
}
