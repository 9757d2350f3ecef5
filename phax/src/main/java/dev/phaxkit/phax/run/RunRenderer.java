package dev.phaxkit.phax.run;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.gate.GateRenderer;
import dev.phaxkit.phax.gate.GateResult;
import dev.phaxkit.phax.plan.Phase;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a run tells the person who started it, as lines. */
final class RunRenderer {
  private static final int NAMED_FILES = 10;
  private static final int REPORT_LINES = 30;

  private RunRenderer() {}

  static List<String> preview(Plan plan, Config config) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Dry run: " + plan.title() + plan.status().map(status -> " (" + status + ")").orElse(""));
    for (Phase phase : plan.phases()) {
      lines.add(
          phase.id() + " — " + phase.title() + ": " + phase.model() + " at " + phase.effort());
    }
    for (GateStep step : config.gateSteps()) {
      lines.add(
          "gate step: "
              + step.command()
              + " ("
              + Json.word(step.firing())
              + ", "
              + Json.word(step.output())
              + ")");
    }
    return lines;
  }

  static List<String> resumePreview(RunState run, PhaseState current) {
    return List.of(
        run.stopped == null ? "It has not finished." : "It stopped: " + run.stopped,
        "It would go on with "
            + current.id
            + " of "
            + run.phases.size()
            + ", at the "
            + current.step
            + " step.",
        "To do that: " + resumeCommand(run));
  }

  /** Spell the name as its folder does, which is safe to paste into a shell. */
  static String resumeCommand(RunState run) {
    return "phax resume " + RunStore.folderName(run.project, run.name) + " --yes";
  }

  static String verdict(GateResult result, Path attempt) {
    int pending = result.pending().size();
    return (result.passed() ? "passed" : "failed")
        + (pending == 0 ? "" : " with " + Text.count(pending, "pending finding"))
        + " ("
        + attempt.getFileName()
        + ")"
        + (result.passed() ? "" : ": " + result.reason());
  }

  static List<String> gateDetails(String report, Path attempt, Path worktree) {
    List<String> all =
        report
            .lines()
            .skip(1)
            .filter(line -> !line.isBlank())
            .map(line -> Text.clip(line, 500))
            .toList();
    List<String> lines = new ArrayList<>(all);
    if (all.size() > REPORT_LINES) {
      lines.subList(REPORT_LINES / 2, all.size() - REPORT_LINES / 2).clear();
      lines.add(REPORT_LINES / 2, "…");
    }
    lines.add("The attempt is in " + attempt);
    lines.add("The work is in " + worktree);
    return lines;
  }

  /** Say how a commit's files depart from the plan. */
  static List<String> departures(Phase phase, List<String> changed) {
    Set<String> allowed = Set.copyOf(phase.filesWithOptional());
    Set<String> touched = Set.copyOf(changed);
    return Stream.concat(
            some(
                "changed but not planned: ",
                changed.stream().filter(file -> !allowed.contains(file)).toList()),
            some(
                "planned but not changed: ",
                phase.files().stream().filter(file -> !touched.contains(file)).toList()))
        .toList();
  }

  static List<String> ending(RunState run) {
    List<GateReport.ReviewNote> notes =
        run.phases.stream().flatMap(phase -> phase.review.stream()).toList();
    List<String> lines = new ArrayList<>(GateRenderer.reviewSection(notes).lines().toList());
    lines.add(
        "✓ Finished. Review the branch " + run.branch(run.phases.get(run.phases.size() - 1).id));
    return lines;
  }

  private static Stream<String> some(String label, List<String> files) {
    String named =
        files.stream().limit(NAMED_FILES).map(Text::escapeControls).collect(joining(", "));
    int more = files.size() - NAMED_FILES;
    return files.isEmpty()
        ? Stream.empty()
        : Stream.of(label + named + (more > 0 ? " and " + more + " more" : ""));
  }
}
