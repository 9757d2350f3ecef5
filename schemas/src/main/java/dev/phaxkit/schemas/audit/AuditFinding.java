package dev.phaxkit.schemas.audit;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A remark on a plan's shape, which lint prints as a warning.
 *
 * @param message one line
 * @param phases the ids of the phases it concerns; empty for the plan as a whole
 */
public record AuditFinding(String message, List<String> phases) {
  public AuditFinding {
    requireNonNull(message, "message");
    phases = List.copyOf(phases);
  }

  /** Build a finding about some phases or, given none, about the plan. */
  public static AuditFinding of(String message, String... phases) {
    return new AuditFinding(message, List.of(phases));
  }
}
