package dev.phaxkit.core.gate;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.internal.Text;
import java.util.Optional;

/** Find the commit that {@code phax gate} compares the working tree with. */
public record GateBase(Git git) {
  /** Return HEAD's full id, or nothing before the first commit. */
  public Optional<String> head() {
    return find("HEAD");
  }

  /** Return the commit at which HEAD's history left a ref's. */
  public String mergeBase(String ref) {
    Outcome base = git.attempt("merge-base", commit("--base", ref), "HEAD");
    if (!base.succeeded()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          "phax gate: HEAD and "
              + Text.quote(ref)
              + " have no commit in common. In a shallow clone, run git fetch --unshallow");
    }
    return base.stdoutText().strip();
  }

  /** Return the full id of the commit that an option names. */
  public String commit(String option, String ref) {
    return find(ref)
        .orElseThrow(
            () ->
                new PhaxException(
                    ExitCode.BAD_INPUT,
                    "phax gate: "
                        + option
                        + " "
                        + Text.quote(ref)
                        + " is not a commit in this repository: check the name, or fetch it"));
  }

  private Optional<String> find(String ref) {
    Outcome found =
        git.attempt("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
    return found.succeeded() ? Optional.of(found.stdoutText().strip()) : Optional.empty();
  }
}
