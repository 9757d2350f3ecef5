package dev.phaxkit.phax.review;

import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.DiffSize;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** What a finished run prints: each phase's commit, what to do next, and what to look at. */
public final class RunEnding {
  private static final int SHORT_ID = 10;

  private RunEnding() {}

  public static List<String> lines(RunState run, Plan plan, Git git) {
    List<String> lines = new ArrayList<>();
    for (PhaseState state : run.phases) {
      String commit = state.commit;
      if (commit == null) {
        lines.add(state.id + ": no change");
        continue;
      }
      Phase phase = plan.phase(state.id).orElseThrow();
      DiffSize diff = state.size(git);
      String subject =
          git.ask("log", "-1", "--no-show-signature", "--format=%s", commit, "--").orElse("");
      lines.add(
          "%s: %s %s (%s)"
              .formatted(state.id, commit.substring(0, SHORT_ID), subject, diff.size()));
      Attention.departures(phase, diff.files()).forEach(text -> lines.add("- " + text));
    }
    String branch = run.branch(run.phases.get(run.phases.size() - 1).id);
    lines.add("To review: git log --patch " + run.start.substring(0, SHORT_ID) + ".." + branch);
    lines.add("To merge: git merge " + branch);
    lines.add("To remove the worktrees: phax clean " + run.nameForShell());
    List<String> things = Attention.in(run);
    lines.add(
        things.isEmpty()
            ? "Nothing was flagged for you to look at."
            : Text.count(things.size(), "thing") + " to look at before you merge:");
    things.forEach(thing -> lines.add("- " + thing));
    lines.add("✓ Finished. Review the branch " + branch);
    return lines;
  }
}
