package dev.phaxkit.core.tree;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a command was called.
 *
 * @param directory the current directory, with symlinks resolved
 * @param root the root of its working tree
 * @param mainCheckout the root itself or, in a phase worktree, the checkout that started the run
 * @param origin where the run started, if this is the workspace of a run
 */
public record Workspace(
    Path directory, Path root, Path mainCheckout, Optional<WorktreeOrigin> origin) {
  /** The folder that marks a linked worktree as a phase's. */
  public static final String PHASE_CONTEXT = ".phax-context";

  public Workspace(Path directory, Path root, Path mainCheckout) {
    this(directory, root, mainCheckout, Optional.empty());
  }

  /** Take a root that is already known, without running git. */
  public static Workspace at(Path directory, Path root) {
    return new Workspace(directory, root, root);
  }

  /** Return the checkout that started a run, as that run sees it. */
  public static Workspace of(WorktreeOrigin origin) {
    Path root = origin.checkout();
    return new Workspace(root, root, root, Optional.of(origin));
  }

  /** Find the working tree around a directory, or fail with git's reason. */
  public static Workspace locate(Path directory) {
    Outcome top = new Git(directory).attempt("rev-parse", "--show-toplevel");
    if (!top.succeeded()) {
      throw new PhaxException(
          ExitCode.FAILURE, "not inside a git working tree (" + top.foldedStderr() + ")");
    }
    try {
      Path root = Path.of(Git.withoutFinalNewline(top.stdoutText()));
      return inspect(directory.toRealPath(), root);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean isPhaseWorktree() {
    return !root.equals(mainCheckout);
  }

  public Git git() {
    return new Git(root);
  }

  private static Workspace inspect(Path directory, Path root) throws IOException {
    if (!Files.isDirectory(root.resolve(PHASE_CONTEXT))
        || Files.isDirectory(root.resolve(".git"))) {
      return new Workspace(directory, root, root);
    }
    Git git = new Git(root);
    Path own = root.resolve(git.run("rev-parse", "--git-dir")).normalize();
    Optional<WorktreeOrigin> origin = WorktreeOrigin.savedIn(own);
    if (origin.isPresent()) {
      return new Workspace(directory, root, origin.get().checkout(), origin);
    }
    Path common = root.resolve(git.run("rev-parse", "--git-common-dir")).normalize();
    return new Workspace(directory, root, common.equals(own) ? root : firstCheckoutOf(common));
  }

  // For a phase worktree with no recorded origin, such as one that upstream phax made.
  private static Path firstCheckoutOf(Path common) {
    if (common.endsWith(".git")) {
      return requireNonNull(common.getParent());
    }
    // A submodule keeps its repository elsewhere, and records where its checkout is.
    Outcome checkout = new Git(common).attempt("config", "--local", "core.worktree");
    return common.resolve(Git.withoutFinalNewline(checkout.stdoutText())).normalize();
  }
}
