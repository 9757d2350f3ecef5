package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A plan and a place in it, from which any hook's request can be made.
 *
 * @param phases each phase's files
 * @param current the index of the phase that is asked about
 */
public record PlanPosition(List<List<String>> phases, int current, Asking asking) {
  /** What is asked about, for a hook that can be asked in several ways. */
  public enum Asking {
    PATHS,
    PHASE,
    PATHS_IN_PHASE
  }

  public static PlanPosition of(List<String> files) {
    return new PlanPosition(List.of(files), 0, Asking.PATHS);
  }

  /** Ask about each phase of a plan in turn. */
  public static List<PlanPosition> through(List<List<String>> phases, Asking asking) {
    return IntStream.range(0, phases.size())
        .mapToObj(i -> new PlanPosition(phases, i, asking))
        .toList();
  }

  public List<String> files() {
    return phases.get(current);
  }

  public String phase() {
    return id(current);
  }

  public List<PlannedPhase> plan() {
    return IntStream.range(0, phases.size())
        .mapToObj(i -> new PlannedPhase(id(i), phases.get(i)))
        .toList();
  }

  public GateRequest gateRequest(CheckedRepository repository) {
    return new GateRequest(phase(), repository.head(), isLast(), plan());
  }

  public boolean isLast() {
    return current == phases.size() - 1;
  }

  public static String id(int index) {
    return String.format(Locale.ROOT, "phase-%02d", index + 1);
  }
}
