package dev.phaxkit.conformance.internal.cases;

/** What a case found. */
public enum Status {
  PASSED,
  FAILED,
  WARNED,
  SKIPPED
}
