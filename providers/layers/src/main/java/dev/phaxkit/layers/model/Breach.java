package dev.phaxkit.layers.model;

import java.util.Locale;
import java.util.Set;

/**
 * A rule that is broken.
 *
 * @param id stays the same when the breach's line moves
 * @param part the part whose rule it is, or nothing if it is about the whole rules file
 * @param used the part that it should not use, or nothing if the breach is of another kind
 */
public record Breach(
    Kind kind,
    String id,
    String part,
    String used,
    String file,
    int line,
    String message,
    String repair) {
  /** The rules that can be broken. */
  public enum Kind {
    MAY_USE,
    MAY_NOT_IMPORT,
    NO_CYCLES,
    MUST_CONTAIN,
    NO_SOURCES;

    public String rule() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Tell whether it is something that its part lacks, which a later phase may still add. */
  public boolean isCompletion() {
    return (kind == Kind.MUST_CONTAIN || kind == Kind.NO_SOURCES) && !part.isEmpty();
  }

  /** Tell whether it fails the gate now. A completion does so only once its part is closed. */
  public boolean isDue(Set<String> closed) {
    return !isCompletion() || closed.contains(part);
  }
}
