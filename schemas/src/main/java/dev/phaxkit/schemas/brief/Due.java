package dev.phaxkit.schemas.brief;

/** When a brief's finding must be mended. */
public enum Due {
  /** Before this phase's gate. */
  THIS_PHASE,
  /** In a later phase. */
  LATER
}
