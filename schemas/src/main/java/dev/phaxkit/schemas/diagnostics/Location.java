package dev.phaxkit.schemas.diagnostics;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Where a diagnostic points.
 *
 * @param file a path relative to the working tree's root
 * @param line counted from 1, or null for the file as a whole
 */
public record Location(String file, @Nullable Integer line) {
  public Location {
    requireNonNull(file, "file");
  }

  /** Point at a whole file. */
  public static Location of(String file) {
    return new Location(file, null);
  }

  /** Point at one line. */
  public static Location of(String file, int line) {
    return new Location(file, line);
  }

  /** Return {@code file} or {@code file:line}. */
  @Override
  public String toString() {
    return line == null ? file : file + ":" + line;
  }
}
