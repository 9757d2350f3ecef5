package dev.phaxkit.phax.run;

import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.workspace.Workspace;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

/** A worktree that is made as a phase's is, but belongs to no run and has no branch. */
public final class DetachedWorktree {
  private final Worktree worktree;

  /** Check out a commit. If the checkout is sparse, the worktree also holds the given files. */
  public DetachedWorktree(Path root, Path path, String commit, Collection<String> files)
      throws IOException {
    RunRepository repository = new RunRepository(root);
    worktree = new Worktree(repository, path);
    worktree.checkOut(commit);
    worktree.include(files);
  }

  public void mark(GateRequest phase) throws IOException {
    worktree.mark(phase);
    // A run hides this folder in the repository's info/exclude, which is not to be changed here.
    Files.writeString(
        worktree.path().resolve(Workspace.PHASE_CONTEXT).resolve(".gitignore"), "*\n");
  }

  /**
   * Run one command with its output in a log, and say why it failed, if it did.
   *
   * @param kind what the config has it for, such as "setup"
   */
  public Optional<String> run(String kind, Command command, Path log) throws IOException {
    return ProjectCommand.run(kind, command, worktree.path(), log);
  }
}
