package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Commit what is staged in a phase's worktree, through the repository's git hooks. */
final class PhaseCommit {
  private PhaseCommit() {}

  static String subject(Phase phase, PhaseState state) {
    return requireNonNullElse(state.subject, phase.commitSubject());
  }

  /**
   * Bring the record of phax's own commits up to date. A person may have amended one away, and a
   * kill may have come between a commit and the saving of its id.
   */
  static void updateOwnCommits(Phase phase, PhaseState state, PhaseTree tree) {
    Git git = tree.worktree.git();
    String head = tree.branch.head();
    state.ownCommits.removeIf(id -> !git.isAncestor(id, head));
    if (state.step == PhaseStep.COMMIT
        && !head.equals(tree.start())
        && !state.ownCommits.contains(head)
        && git.run("log", "-1", "--no-show-signature", "--format=%T %s")
            .equals(state.gatedTree + " " + subject(phase, state))) {
      state.ownCommits.add(head);
    }
  }

  static void make(Run run, PhaseState state) throws IOException {
    Phase phase = run.phase(state);
    Worktree worktree = run.worktree(state);
    Path attempt = run.folder().newAttempt(state.id, "commit");
    String body = phase.commitBody().isEmpty() ? "" : "\n" + phase.commitBody() + "\n";
    Path message =
        Files.write(
            attempt.resolve("message.txt"), (subject(phase, state) + "\n" + body).getBytes(UTF_8));
    List<String> command = new ArrayList<>();
    run.repository()
        .hooksMissingFrom(worktree.path())
        .ifPresent(hooks -> command.addAll(List.of("-c", "core.hooksPath=" + hooks)));
    command.addAll(
        List.of("commit", "--quiet", "--cleanup=whitespace", "--file", message.toString()));
    Path log = attempt.resolve("output.log");
    Outcome outcome;
    try (OutputStream file = Files.newOutputStream(log)) {
      outcome =
          worktree.git().launch(command.toArray(String[]::new)).stdoutTo(file).stderrTo(file).run();
    }
    if (!outcome.succeeded()) {
      throw refused(run, outcome.stderr(), log);
    }
  }

  // Git sends all that a hook prints to stderr.
  private static PhaxException refused(Run run, String stderr, Path log) {
    List<String> lines = RunRenderer.excerpt(stderr.lines());
    String reason =
        "git commit failed" + (lines.isEmpty() ? ", with no message" : ": " + lines.get(0));
    List<String> details = new ArrayList<>(lines.stream().skip(1).toList());
    details.add("The whole output of git and its hooks is in " + log);
    details.add("The work is staged. Fix the cause, or run git commit in the worktree yourself.");
    details.add("To give another subject: " + run.state().resumeCommand() + " --subject 'TEXT'");
    return new PhaxException(ExitCode.GIT_STATE, reason, details);
  }
}
