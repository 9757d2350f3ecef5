package dev.phaxkit.schemas.gate;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A file, or some lines of it.
 *
 * @param file a path relative to the working tree's root
 * @param lines null for the file as a whole
 */
public record Span(String file, @Nullable Lines lines) {
  public Span {
    requireNonNull(file, "file");
  }

  /** A range of lines, counted from 1, with both ends included. */
  public record Lines(int start, int end) {}

  /** Point at a whole file. */
  public static Span of(String file) {
    return new Span(file, null);
  }

  /** Point at one line. */
  public static Span of(String file, int line) {
    return of(file, line, line);
  }

  /** Point at a range of lines. */
  public static Span of(String file, int start, int end) {
    return new Span(file, new Lines(start, end));
  }

  /** Return {@code file}, {@code file:N} or {@code file:N-M}. */
  @Override
  public String toString() {
    if (lines == null) {
      return file;
    }
    return file + ":" + lines.start() + (lines.end() == lines.start() ? "" : "-" + lines.end());
  }
}
