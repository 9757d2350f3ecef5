package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.run.DetachedWorktree;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

/** A worktree made by the code that makes a phase's, with no branch. The caller removes it. */
public final class PhaxWorktree {
  private final DetachedWorktree worktree;

  /** Check out a commit. If the checkout is sparse, the worktree also holds the given files. */
  public PhaxWorktree(PhaxCheckout checkout, Path path, String commit, Collection<String> files)
      throws IOException {
    worktree = new DetachedWorktree(checkout.root(), path, commit, files);
  }

  /** Write the folder that tells providers and {@code phax brief} which phase they are in. */
  public void mark(GateRequest phase) throws IOException {
    worktree.mark(phase);
  }

  /**
   * Run one command with its output in a log, and say why it failed, if it did.
   *
   * @param kind what the config has it for, such as "setup"
   */
  public Optional<String> run(String kind, String command, Path log) throws IOException {
    return worktree.run(kind, new Command(command), log);
  }
}
