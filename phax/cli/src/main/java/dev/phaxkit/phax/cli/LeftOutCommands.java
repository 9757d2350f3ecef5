package dev.phaxkit.phax.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The commands of upstream phax that this one lacks, each with the nearest thing that it has. */
final class LeftOutCommands {
  private static final String REVIEW = "phax review-handoff <name> writes a review of a run";

  private static final Map<String, String> NEAREST =
      Map.ofEntries(
          Map.entry("archive", "phax clean <name> removes a run and keeps its branches"),
          Map.entry("prune", "phax clean <name> removes a run and keeps its branches"),
          Map.entry(
              "publish-pr", "phax resume <name> prints the gh pr create line of a finished run"),
          Map.entry("review-code", REVIEW),
          Map.entry("review-compliance", REVIEW),
          Map.entry("records", REVIEW),
          Map.entry("report", REVIEW),
          Map.entry("open", "phax path <name> prints a run's worktree"),
          Map.entry("session-info", "phax ls says where each run stands"),
          Map.entry("unlock", "a run's lock ends with its process, so use phax resume <name>"),
          Map.entry("security", "phax validate lists the commands that the config runs"),
          Map.entry("schema", "phax-conformance schema prints each JSON Schema"),
          Map.entry("adjust-plan", "edit the plan, and check it with phax plans lint <plan>"),
          Map.entry("plans status", "phax plans lint <plan> checks a plan against the files"),
          Map.entry("plans overlap", "phax plans lint <plan> checks a plan against the files"),
          Map.entry("artifact new spec", "phax artifact new plan <slug> starts a plan"),
          Map.entry("artifact status", "a plan's status is in its front matter"),
          Map.entry("artifact stale", "set the status in the plan's front matter"),
          Map.entry("artifact abandon", "set the status in the plan's front matter"),
          Map.entry("artifact complete", "set the status in the plan's front matter"),
          Map.entry("artifact reopen", "set the status in the plan's front matter"));

  private LeftOutCommands() {}

  /** Say that this phax lacks the command that some words start with, if it is one of these. */
  static Optional<String> refusal(List<String> words) {
    String line = String.join(" ", words) + " ";
    return NEAREST.entrySet().stream()
        .filter(command -> line.startsWith(command.getKey() + " "))
        .findAny()
        .map(command -> "this phax has no " + command.getKey() + " command: " + command.getValue());
  }
}
