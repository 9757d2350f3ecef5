package dev.phaxkit.conformance;

import dev.phaxkit.schemas.internal.json.Json;

/**
 * A kind of provider.
 *
 * <p>This enum gains a constant whenever phax gains a hook, so give a {@code switch} over it a
 * default branch.
 */
public enum Hook {
  /** Answers {@code phax architecture}. */
  ARCHITECTURE,
  /** Lists and expands the rules and notes over some files. */
  ORIENT,
  /** Says which scopes are closed. */
  SCOPES,
  /** Reviews a plan's shape. */
  PLAN_AUDITOR,
  /** A gate step with {@code "output": "diagnostics"}. */
  DIAGNOSTICS,
  /** Answers {@code phax brief}. */
  BRIEF,
  /** A gate step with {@code "output": "gate-report"}. */
  GATE_REPORT,
  /** Judges acceptance tests, at the phase that writes them and at the one that makes them pass. */
  ACCEPTANCE;

  /** Return the name that {@code --hook} and case ids use, such as {@code plan-auditor}. */
  @Override
  public String toString() {
    return Json.word(this);
  }
}
