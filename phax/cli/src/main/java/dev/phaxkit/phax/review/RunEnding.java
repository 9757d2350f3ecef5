package dev.phaxkit.phax.review;

import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.process.ShellWord;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a finished run prints: each phase's commit, what to do next, and what to look at. */
public final class RunEnding {
  private RunEnding() {}

  public static List<String> lines(
      RunFolder folder, RunState run, Plan plan, Git git, List<String> things) {
    List<String> lines = new ArrayList<>();
    run.phases.forEach(
        state -> lines.add(state.id + ": " + commitOf(state, git).orElse("no change")));
    lines.addAll(costAndReview(folder, run));
    String branch = run.latestBranch().orElseThrow();
    lines.add("To review: git log --patch " + shortId(run.start) + ".." + branch);
    lines.add("To merge: git merge " + branch);
    lines.add(
        "To open a pull request: git push -u origin "
            + branch
            + " && gh pr create --head "
            + branch
            + (run.startBranch == null
                ? ""
                : " --base " + ShellWord.quote(run.startBranch.replaceFirst("^refs/heads/", "")))
            + " --title "
            + ShellWord.quote(Text.oneLine(plan.title()))
            + " --body-file "
            + ShellWord.quote(folder.reviewFile().toString()));
    lines.add("To remove the worktrees: phax clean " + run.nameForShell());
    lines.add(
        things.isEmpty()
            ? "Nothing was flagged for you to look at."
            : Text.count(things.size(), "thing") + " to look at before you merge:");
    things.forEach(thing -> lines.add("- " + thing));
    lines.add("✓ Finished. Review the branch " + branch);
    return lines;
  }

  /** Say what a run has cost, if its agents told, and where its review is. */
  public static List<String> costAndReview(RunFolder folder, RunState run) {
    List<String> lines = new ArrayList<>();
    if (!run.usage().cost().isEmpty()) {
      boolean partly =
          run.usage().dollars() > 0
              && run.phases.stream()
                  .anyMatch(phase -> phase.session != null && phase.usage.dollars() == 0);
      lines.add(
          "Cost: "
              + run.usage().cost()
              + (partly ? ", without the phases that reported no price" : ""));
    }
    if (Files.exists(folder.reviewFile())) {
      lines.add("The review is in " + folder.reviewFile());
    }
    return lines;
  }

  /** Give the id, subject and size of a phase's commit, if it has one. */
  static Optional<String> commitOf(PhaseState state, Git git) {
    return Optional.ofNullable(state.commit)
        .map(
            commit ->
                shortId(commit)
                    + " "
                    + git.ask("log", "-1", "--no-show-signature", "--format=%s", commit, "--")
                        .orElse("")
                    + " ("
                    + state.size(git).size()
                    + ")");
  }

  static String shortId(String commit) {
    return commit.substring(0, 10);
  }
}
