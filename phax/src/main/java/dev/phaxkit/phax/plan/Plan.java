package dev.phaxkit.phax.plan;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A plan that parsed.
 *
 * @param text the whole file, with LF line ends and no byte order mark
 */
public record Plan(
    String title,
    Optional<Status> status,
    List<String> requiredCommands,
    List<Phase> phases,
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

  /** Build what the gate of one phase is told. */
  public GateRequest gateRequest(Phase phase, String base) {
    boolean last = phase.id().equals(phases.get(phases.size() - 1).id());
    return new GateRequest(phase.id(), base, last, plannedPhases());
  }
}
