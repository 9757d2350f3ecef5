package dev.phaxkit.schemas.orient;

/** How much an orient row matters. */
public enum Severity {
  /** Breaking it is a fault. */
  ERROR,
  /** Breaking it needs a reason. */
  WARN,
  /** It is only worth knowing. */
  INFO
}
