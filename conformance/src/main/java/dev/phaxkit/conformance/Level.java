package dev.phaxkit.conformance;

/** How firmly a rule binds a phax. Each level includes those before it. */
public enum Level {
  /** The public phax documentation says so. */
  SPEC,
  /** Upstream phax does so, and its users rely on it. */
  COMPAT,
  /** This project's choice, where upstream is silent. */
  EXTENDED
}
