package dev.phaxkit.core.gate;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import java.util.ArrayList;
import java.util.List;

/** Find a writing phase's commit in git's history, for a gate that has no run to ask. */
public record AcceptanceHistory(Git git, AcceptancePair pair) {
  /**
   * Return the newest commit that changed the tests and has the writing phase's subject. If the
   * subject was reworded, return the newest that changed them.
   */
  public String writingCommit(String subject) {
    List<String> log =
        new ArrayList<>(
            List.of(
                "--literal-pathspecs",
                "log",
                "--no-show-signature",
                "-z",
                "--format=%H %s",
                "HEAD",
                "--"));
    log.addAll(pair.files());
    List<String> commits = git.entries(log.toArray(String[]::new));
    String commit =
        commits.stream()
            .filter(entry -> entry.substring(entry.indexOf(' ') + 1).equals(subject))
            .findFirst()
            .or(() -> commits.stream().findFirst())
            .orElseThrow(
                () ->
                    new PhaxException(
                        ExitCode.PREFLIGHT,
                        "phax gate: no commit holds the acceptance tests of "
                            + pair.writingPhase()
                            + ": commit that phase first, or give --skip-acceptance"));
    return commit.substring(0, commit.indexOf(' '));
  }

  /** Build the passing phase's question. The writing phase was cut from its commit's parent. */
  public AcceptanceRequest passed(String writingCommit) {
    Outcome parent = git.attempt("rev-parse", "--verify", "--quiet", writingCommit + "^");
    if (!parent.succeeded()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          "phax gate: the commit of "
              + pair.writingPhase()
              + ", "
              + writingCommit
              + ", has no parent to use as its base. In a shallow clone, run git fetch --unshallow");
    }
    return pair.passed(parent.stdoutText().strip(), writingCommit);
  }
}
