package dev.phaxkit.conformance;

/**
 * Where a rule comes from. Running the cases of one level runs those of the levels before it too.
 */
public enum Level {
  /** The public phax documentation says so. */
  SPEC,
  /** Upstream phax does so, and its users rely on it. */
  COMPAT,
  /** This project's choice, where upstream is silent. */
  EXTENDED
}
