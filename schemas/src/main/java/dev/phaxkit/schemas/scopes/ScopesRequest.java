package dev.phaxkit.schemas.scopes;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.PlannedPhase;
import java.util.List;

/**
 * What phax asks before a gate: which scopes are closed by now?
 *
 * @param phase the id of the phase at the gate
 * @param phases every phase of the plan, in order
 */
public record ScopesRequest(String phase, List<PlannedPhase> phases) {
  public ScopesRequest {
    requireNonNull(phase, "phase");
    phases = List.copyOf(phases);
  }

  /** Return the phases after the one at the gate. */
  public List<PlannedPhase> laterPhases() {
    return phases.stream().dropWhile(each -> !each.id().equals(phase)).skip(1).toList();
  }
}
