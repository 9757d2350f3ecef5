package dev.phaxkit.phax.run;

import dev.phaxkit.core.gate.ProtectedPaths;
import dev.phaxkit.core.gate.Protection;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;

/**
 * Keep track of which changes to a phase's protected paths are not the agent's, and so may stay.
 */
record ProtectedChanges(Run run, PhaseState state) {
  Protection protection() {
    return new Protection(
        ProtectedPaths.of(run.config()),
        run.worktree(state).path(),
        Objects.requireNonNull(state.base),
        state.protectedExempt);
  }

  /** Tell whether the agent has changed a protected path. An interactive phase has no agent. */
  boolean areForbidden() {
    return !run.phase(state).interactive() && protection().check().isPresent();
  }

  /** Run something that is no agent's doing, and allow whatever it changes. */
  <T> T allowing(Reconciler.Action<T> action) throws IOException {
    Map<String, String> before = protection().snapshot();
    try {
      return action.run();
    } finally {
      if (run.worktree(state).isComplete()) {
        allowSince(before);
      }
    }
  }

  /** Note how the paths stand as the run stops, so that a person's edits can be told apart. */
  void noteStop() throws IOException {
    if (state.base != null && run.worktree(state).isComplete()) {
      state.protectedAtStop = protection().snapshot();
    }
  }

  /** Allow what has changed since the stop. A kill notes no stop, so then nothing is allowed. */
  void allowSinceStop() throws IOException {
    Map<String, String> atStop = state.protectedAtStop;
    if (atStop != null && state.base != null && run.worktree(state).isComplete()) {
      allowSince(atStop);
    }
    state.protectedAtStop = null;
  }

  void allowSince(Map<String, String> earlier) {
    state.protectedExempt = protection().exemptingChangesSince(earlier);
  }
}
