package dev.phaxkit.phax.review;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigListing;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.LogExcerpt;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.phax.agent.CommandGrants;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.internal.MissingTool;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a run tells the person who started it, as lines. */
public final class RunRenderer {
  private static final int EXCERPT_LENGTH = 2400;

  private RunRenderer() {}

  public static List<String> preview(Plan plan, Config config) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Dry run: " + plan.title() + plan.status().map(status -> " (" + status + ")").orElse(""));
    for (Phase phase : plan.phases()) {
      String worker =
          phase.interactive()
              ? "interactive, for a person"
              : phase.model() + " at " + phase.effort();
      String role =
          plan.acceptanceAt(phase.id())
              .map(
                  pair ->
                      pair.writingPhase().equals(phase.id())
                          ? ", writes the acceptance tests that " + pair.passingPhase() + " passes"
                          : ", passes the acceptance tests of " + pair.writingPhase())
              .orElse("");
      lines.add(phase.id() + " — " + phase.title() + ": " + worker + role);
    }
    lines.addAll(ConfigListing.commands(config));
    return lines;
  }

  public static List<String> resumePreview(RunState run, PhaseState current) {
    List<String> lines =
        new ArrayList<>(
            List.of(run.stopped == null ? "It has not finished." : "It stopped: " + run.stopped));
    current.checkChanges.stream()
        .filter(CheckChange::fails)
        .forEach(change -> lines.add("- --accept would take " + change.text()));
    Collections.addAll(
        lines,
        "It would go on with "
            + current.id
            + " of "
            + run.phases.size()
            + ", at the "
            + current.step
            + " step.",
        "To do that: " + run.resumeCommand());
    return lines;
  }

  public static String verdict(GateResult result, Path attempt) {
    int pending = result.pending().size();
    return (result.passed() ? "passed" : "failed")
        + (pending == 0 ? "" : " with " + Text.count(pending, "pending finding"))
        + " ("
        + attempt.getFileName()
        + ")"
        + (result.passed() ? "" : ": " + result.reason());
  }

  /** Shorten a report or a log to a screenful. */
  public static List<String> excerpt(Stream<String> text) {
    return LogExcerpt.of(
            text.filter(line -> !line.isBlank()).collect(joining("\n")), EXCERPT_LENGTH)
        .lines()
        .toList();
  }

  /** Point to {@code commands.setup} if a gate seems to have failed for want of an install. */
  public static Optional<String> setupHint(GateResult result) {
    return result
        .failure()
        .filter(step -> MissingTool.isLikely(step.reason() + "\n" + step.log()))
        .map(
            step ->
                "Something was not found. A phase's worktree has only committed files, so install"
                    + " dependencies with commands.setup in phax.json. A resume runs it.");
  }

  /** Say which files stay out of a commit, a line for each reason. */
  public static List<String> leftOut(Map<String, Authors.Source> files) {
    Map<Authors.Source, List<String>> bySource = new EnumMap<>(Authors.Source.class);
    files.forEach(
        (file, source) -> bySource.computeIfAbsent(source, unused -> new ArrayList<>()).add(file));
    List<String> lines = new ArrayList<>();
    bySource.forEach(
        (source, paths) -> {
          String reason =
              switch (source) {
                case SETUP -> "commands.setup wrote it";
                case KILLED_SETUP ->
                    "phax was killed during commands.setup, which may have written it";
                case GATE -> "the gate wrote it";
                case UNFINISHED_GATE -> "a gate that was cut short may have written it";
                case AFTER_COMMIT -> "it changed after the commit";
                case CLEANUP -> "commands.cleanup wrote it";
                case PERSON -> "git ignored it when you wrote it";
              };
          lines.add("left out of the commit, because " + reason + ": " + TreePaths.some(paths));
        });
    return lines;
  }

  /** Name a command that the agent was denied, with the entries that would grant it. */
  public static String deniedCommand(String command, List<String> granted) {
    List<String> entries =
        CommandGrants.missingFor(command, granted).stream().map(Text::quote).toList();
    return "the agent was denied "
        + Markdown.code(Text.clip(command, 100))
        + (entries.isEmpty()
            ? ""
            : ". To grant it, add " + String.join(" and ", entries) + " to security.agentCommands");
  }

  /** Sum a failed attempt up on one line, for the review. */
  public static String failure(GateResult result) {
    List<String> findings = GateRenderer.failingLines(result);
    return "The gate failed: "
        + result.reason()
        + (findings.isEmpty() ? "" : " (" + Text.firstFew(findings, 3) + ")");
  }

  public static String denied(List<String> files) {
    return "the agent was denied permission to write " + TreePaths.some(files);
  }
}
