package dev.phaxkit.schemas.audit;

import dev.phaxkit.schemas.PlannedPhase;
import java.util.List;

/**
 * What {@code phax plans lint} tells a plan auditor.
 *
 * @param phases every phase of the plan, in order
 */
public record AuditRequest(List<PlannedPhase> phases) {
  public AuditRequest {
    phases = List.copyOf(phases);
  }
}
