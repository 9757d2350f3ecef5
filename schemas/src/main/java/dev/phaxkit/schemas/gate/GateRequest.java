package dev.phaxkit.schemas.gate;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.List;

/**
 * What a gate step with {@code "input": "gate-request"} is told.
 *
 * @param phase the id of the phase at the gate
 * @param base the full sha that the phase's branch was cut from
 * @param terminal whether this is the last phase
 * @param phases every phase of the plan, in order
 */
public record GateRequest(String phase, String base, boolean terminal, List<PlannedPhase> phases) {
  public GateRequest {
    requireNonNull(phase, "phase");
    requireNonNull(base, "base");
    phases = List.copyOf(phases);
  }

  /** Return the files that the phase at the gate plans. */
  public List<String> plannedFiles() {
    return phases.stream()
        .filter(each -> each.id().equals(phase))
        .flatMap(each -> each.files().stream())
        .toList();
  }

  /** Return the phases after the one at the gate. */
  public List<PlannedPhase> laterPhases() {
    return new ScopesRequest(phase, phases).laterPhases();
  }
}
