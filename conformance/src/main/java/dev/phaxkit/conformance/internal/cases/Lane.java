package dev.phaxkit.conformance.internal.cases;

/** What a case may run beside. */
public enum Lane {
  /** In the pool that is sized to the processors. */
  POOLED,
  /** It mostly sleeps, so it runs beside the pool. */
  WAITING,
  /** Alone, in the order of the suite, before any other lane starts. */
  SERIAL
}
