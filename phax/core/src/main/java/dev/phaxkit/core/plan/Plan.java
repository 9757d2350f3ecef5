package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A plan that parsed.
 *
 * @param gateProfile the id under {@code ## Gate profile}, if the plan has that section
 * @param faults what is wrong in its labels, which lint reports and a run refuses
 * @param text the whole file, with LF line ends and no byte order mark
 */
public record Plan(
    String title,
    Optional<Status> status,
    List<String> requiredCommands,
    Optional<String> gateProfile,
    List<Phase> phases,
    List<PlanFault> faults,
    String text) {

  /** Where a plan stands, as its front matter says. */
  public enum Status {
    DRAFT,
    APPROVED,
    STALE,
    ABANDONED,
    COMPLETED;

    @Override
    public String toString() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
  }

  /** Return the phases as providers see them. */
  public List<PlannedPhase> plannedPhases() {
    return phases.stream().map(phase -> new PlannedPhase(phase.id(), phase.files())).toList();
  }

  public Optional<Phase> phase(String id) {
    return phases.stream().filter(phase -> phase.id().equals(id)).findFirst();
  }

  public List<PlanFault> faults(PlanFault.Kind kind) {
    return faults.stream().filter(fault -> fault.kind() == kind).toList();
  }

  /** Return the acceptance tests that a phase writes or passes, if it does either. */
  public Optional<AcceptancePair> acceptanceAt(String id) {
    return phases.stream()
        .flatMap(phase -> phase.acceptance().stream())
        .filter(pair -> pair.writingPhase().equals(id) || pair.passingPhase().equals(id))
        .findFirst();
  }

  /** Build what the gate of one phase is told. */
  public GateRequest gateRequest(Phase phase, String base) {
    boolean last = phase.id().equals(phases.get(phases.size() - 1).id());
    return new GateRequest(phase.id(), base, last, plannedPhases());
  }
}
