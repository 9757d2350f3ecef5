package dev.phaxkit.phax.workspace;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.process.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where a command was called.
 *
 * @param directory the current directory, with symlinks resolved
 * @param root the root of its working tree
 * @param mainCheckout the root itself or, in a phase worktree, the repository's main checkout
 */
public record Workspace(Path directory, Path root, Path mainCheckout) {
  /** The folder that marks a linked worktree as a phase's. */
  public static final String PHASE_CONTEXT = ".phax-context";

  /** Find the working tree around a directory, or fail with git's reason. */
  public static Workspace locate(Path directory) {
    Outcome top = new Git(directory).attempt("rev-parse", "--show-toplevel");
    if (!top.succeeded()) {
      throw new PhaxException(
          ExitCode.FAILURE, "not inside a git working tree (" + top.foldedStderr() + ")");
    }
    try {
      Path root = Path.of(Git.withoutFinalNewline(top.stdoutText()));
      return new Workspace(directory.toRealPath(), root, mainCheckoutOf(root));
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

  private static Path mainCheckoutOf(Path root) {
    if (!Files.isDirectory(root.resolve(PHASE_CONTEXT))
        || Files.isDirectory(root.resolve(".git"))) {
      return root;
    }
    Git git = new Git(root);
    Path common = root.resolve(git.run("rev-parse", "--git-common-dir")).normalize();
    if (common.equals(root.resolve(git.run("rev-parse", "--git-dir")).normalize())) {
      return root;
    }
    if (common.endsWith(".git")) {
      return requireNonNull(common.getParent());
    }
    // A submodule keeps its repository elsewhere, and records where its checkout is.
    Outcome checkout = new Git(common).attempt("config", "--local", "core.worktree");
    return common.resolve(Git.withoutFinalNewline(checkout.stdoutText())).normalize();
  }
}
