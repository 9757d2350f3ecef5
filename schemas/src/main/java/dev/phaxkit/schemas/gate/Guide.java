package dev.phaxkit.schemas.gate;

import static java.util.Objects.requireNonNull;

/**
 * How to meet a rule.
 *
 * @param summary the advice in one line
 * @param read the file that explains it
 */
public record Guide(String summary, String read) {
  public Guide {
    requireNonNull(summary, "summary");
    requireNonNull(read, "read");
  }
}
