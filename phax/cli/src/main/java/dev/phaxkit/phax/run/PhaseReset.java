package dev.phaxkit.phax.run;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.OnlyCopies;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Give up the attempt at a phase, after saving it on a ref. */
final class PhaseReset {
  private PhaseReset() {}

  static List<String> preview(RunState run, PhaseState phase) {
    return List.of(
        "It would save the work on " + phase.id + " under " + refPrefix(run, phase) + ".",
        "It would then remove that phase's worktree, and move its branch back to the phase's start.",
        "To do that: phax reset-phase " + run.nameForShell() + " --yes");
  }

  static void carryOut(Run run, PhaseState phase) throws IOException {
    if (phase.base == null) {
      run.progress().line(phase.id + " has not begun, so there is nothing to reset.");
      return;
    }
    Git git = run.repository().git();
    String branch = run.state().branch(phase.id);
    Worktree worktree = run.worktree(phase);
    PhaseTree tree = new PhaseTree(run, phase);
    String ref = freeRef(git, refPrefix(run.state(), phase));
    if (worktree.exists() && (phase.step != PhaseStep.WORKTREE || worktree.isComplete())) {
      Path checkout = run.origin().checkout();
      List<String> unsaved = OnlyCopies.submoduleCommits(worktree.gitDirectory(), checkout);
      if (!unsaved.isEmpty()) {
        throw PhaxException.ofAll(ExitCode.GIT_STATE, "a reset would lose ", unsaved);
      }
      TreeScan scan = tree.scan();
      tree.staging(scan)
          .saveOn(ref, branch, "Attempt at " + phase.id + " of " + run.state().fullName(), scan);
      moveOut(OnlyCopies.ignoredWork(scan, tree.authors), run, phase);
    } else {
      Optional<String> tip = run.repository().tip(branch);
      git.run("update-ref", ref, tip.orElse(phase.base));
    }
    run.progress().line("Saved the attempt at " + phase.id + " on " + ref);

    // In this order, a kill at any point leaves a phase that a resume starts again.
    worktree.remove();
    tree.authors.forgetAll();
    Files.deleteIfExists(run.folder().handoff(phase.id));
    phase.base = run.startOf(phase);
    git.run("branch", "--force", "--no-track", branch, phase.base);
    phase.restart(run.folder().attempts(phase.id, "turn"));
    phase.step = PhaseStep.WORKTREE;
    phase.ownCommits.clear();
    phase.dropped = null;
    run.state().stopped = phase.id + " was reset";
    run.save();
    run.progress().line("To see it: git diff " + branch + " " + ref);
  }

  // Ignored files may hold secrets, so they are kept out of git.
  private static void moveOut(List<String> ignored, Run run, PhaseState phase) throws IOException {
    if (ignored.isEmpty()) {
      return;
    }
    Path folder = run.folder().newSavedFolder(phase.id);
    for (String path : ignored) {
      Files.createDirectories(folder.resolve(path).resolve("..").normalize());
      Files.move(run.worktree(phase).path().resolve(path), folder.resolve(path));
    }
    run.progress().line("Moved what git ignores to " + folder + ": " + TreePaths.some(ignored));
  }

  private static String refPrefix(RunState run, PhaseState phase) {
    return "refs/phax/attempts/" + run.name + "/" + phase.id;
  }

  private static String freeRef(Git git, String prefix) {
    int number = 1;
    while (git.resolve(prefix + "/" + number).isPresent()) {
      number++;
    }
    return prefix + "/" + number;
  }
}
