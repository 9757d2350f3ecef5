package dev.phaxkit.conformance.internal.cases;

/** How a case is scheduled among the others. */
public enum Lane {
  /** In the pool that is sized to the processors. */
  POOLED,
  /** On a thread of its own, outside the pool, because it mostly sleeps. */
  WAITING,
  /** Alone, in the order of the suite, before any other lane starts. */
  SERIAL
}
