package dev.phaxkit.layers.model;

import java.util.Locale;
import java.util.Set;

/**
 * A rule that is broken.
 *
 * @param id the same for as long as the breach lasts, wherever its line moves
 * @param part the part whose rule it is
 */
public record Breach(
    Kind kind, String id, String part, String file, int line, String message, String repair) {
  /** The three rules. */
  public enum Kind {
    MAY_USE,
    NO_CYCLES,
    MUST_CONTAIN;

    public String rule() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Tell whether it must be mended by the time that some parts are closed. */
  public boolean isDue(Set<String> closed) {
    return kind != Kind.MUST_CONTAIN || closed.contains(part);
  }
}
