package dev.phaxkit.conformance.internal.cases;

/** What a case may run beside. */
public enum Lane {
  /** In the pool that is sized to the processors. */
  POOLED,
  /** It mostly sleeps, so it runs beside the pool. */
  WAITING,
  /** Alone, before the others, so that it sees the tree as it was. */
  SERIAL
}
