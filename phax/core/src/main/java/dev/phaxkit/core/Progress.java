package dev.phaxkit.core;

import java.util.List;

/** Where a long command says what it is doing, one line at a time. */
public interface Progress {
  void line(String text);

  void warn(String text);

  /** Say where the work stands, for a terminal that keeps that on a line of its own. */
  default void status(String text) {}

  /** Warn, with further lines under the first. */
  default void warn(String text, List<String> details) {
    warn(text + ". " + String.join(" ", details));
  }
}
