package dev.phaxkit.phax.store;

import dev.phaxkit.schemas.internal.json.Json;

/** The steps of a phase, in order. Each can be entered again after a kill at any moment in it. */
public enum PhaseStep {
  WORKTREE,
  SETUP,
  AGENT,
  GATE,
  FIX,
  COMMIT,
  HANDOFF,
  CLEANUP,
  /** The last phase only: the whole gate, in a fresh checkout of the finished branch. */
  PROOF,
  DONE;

  @Override
  public String toString() {
    return Json.word(this);
  }
}
