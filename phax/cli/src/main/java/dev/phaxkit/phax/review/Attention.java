package dev.phaxkit.phax.review;

import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The things in a run that a person should look at before merging it. */
public final class Attention {
  private static final Pattern TEST_COUNTS = Pattern.compile("\\d+ tests? ran.*");

  private Attention() {}

  /**
   * List them, a line for each, the gravest kind first. What several phases share is listed once.
   */
  public static List<String> in(RunState run, Plan plan, Git git) {
    Map<String, Set<String>> phasesOf = new LinkedHashMap<>();
    List<Function<PhaseState, Stream<String>>> kinds =
        List.of(
            phase ->
                Stream.concat(phase.checkChanges.stream(), phase.acceptedChanges.stream())
                    .map(CheckChange::text),
            phase -> phase.remarks.stream(),
            phase ->
                phase.review.stream()
                    .map(note -> Text.oneLine(note.owner()) + ": " + Text.oneLine(note.note())),
            phase ->
                phase.commit == null
                    ? Stream.of()
                    : departures(plan.phase(phase.id).orElseThrow(), phase.size(git).files())
                        .stream(),
            phase -> phase.leftOut.stream());
    for (Function<PhaseState, Stream<String>> kind : kinds) {
      for (PhaseState phase : run.phases) {
        kind.apply(phase)
            .forEach(
                text -> phasesOf.computeIfAbsent(text, unused -> new TreeSet<>()).add(phase.id));
      }
    }
    return phasesOf.entrySet().stream()
        .map(item -> item.getKey() + " (" + String.join(", ", item.getValue()) + ")")
        .toList();
  }

  /** Tell whether a note says how many tests ran, as phax-junit's does. */
  static boolean countsTests(GateReport.ReviewNote note) {
    return TEST_COUNTS.matcher(note.note()).matches();
  }

  /** Say how a commit's files depart from the plan. */
  public static List<String> departures(Phase phase, Set<String> changed) {
    Set<String> allowed = Set.copyOf(phase.filesWithOptional());
    List<String> unplanned = changed.stream().filter(file -> !allowed.contains(file)).toList();
    List<String> untouched =
        phase.files().stream().filter(file -> !changed.contains(file)).toList();
    List<String> lines = new ArrayList<>();
    if (!unplanned.isEmpty()) {
      lines.add("changed but not planned: " + TreePaths.some(unplanned));
    }
    if (!untouched.isEmpty()) {
      lines.add("planned but not changed: " + TreePaths.some(untouched));
    }
    return lines;
  }
}
