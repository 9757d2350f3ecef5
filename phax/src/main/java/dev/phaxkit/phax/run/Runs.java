package dev.phaxkit.phax.run;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.Progress;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.workspace.Git;
import dev.phaxkit.phax.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Look at the runs that exist, and remove them. */
public final class Runs {
  private final Workspace workspace;
  private final Config config;
  private final RunStore store;

  public Runs(Workspace workspace, Config config) {
    this.workspace = workspace;
    this.config = config;
    store = new RunStore(config);
  }

  public List<RunSummary> list() throws IOException {
    List<RunSummary> runs = new ArrayList<>();
    for (RunFolder folder : store.all()) {
      runs.add(RunSummary.of(folder));
    }
    return runs;
  }

  public Path latestWorktree(String name) throws IOException {
    List<Path> worktrees = store.find(name, config.name()).existingWorktrees();
    if (worktrees.isEmpty()) {
      throw new PhaxException(ExitCode.FAILURE, "the run " + name + " has no worktree");
    }
    return worktrees.get(worktrees.size() - 1);
  }

  /** Remove a run's worktrees and state, even if that state is damaged. Its branches stay. */
  public void clean(String name, boolean force, Progress progress) throws IOException {
    RunFolder folder = store.find(name, config.name());
    RunRepository repository = new RunRepository(workspace.root());
    repository.requireWorktreesWork();
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      Set<Path> worktrees = new TreeSet<>(folder.existingWorktrees());
      Optional<RunState> state = readable(folder);
      if (state.isPresent()) {
        repository.requireOwnerOf(state.get());
        state.get().phases.forEach(phase -> worktrees.add(folder.worktree(phase.id)));
      }
      ChildJournal.endSurvivors(folder.childrenFile());
      if (!force) {
        folder.existingWorktrees().forEach(Runs::requireNothingToLose);
      }
      for (Path worktree : worktrees) {
        repository.removeWorktree(worktree);
      }
      StateFiles.delete(folder.path());
      progress.line(
          "Removed the worktrees and state of "
              + state.map(RunState::fullName).orElse(folder.name())
              + ". Its branches are kept.");
    }
  }

  private static Optional<RunState> readable(RunFolder folder) {
    try {
      return Optional.of(folder.load());
    } catch (PhaxException e) {
      return Optional.empty();
    }
  }

  private static void requireNothingToLose(Path worktree) {
    Git git = new Git(worktree);
    List<String> work =
        !Files.isRegularFile(worktree.resolve(".git"))
            ? List.of("It is no longer a git worktree, so none of its files is known to be saved.")
            : git.run("for-each-ref", "--count=1", "--contains", "HEAD").isEmpty()
                ? List.of("Its HEAD is a commit that no branch holds.")
                : RunRepository.changes(git);
    if (!work.isEmpty()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          worktree + " holds uncommitted work: commit it, or pass --force to lose it",
          work.stream().limit(10).toList());
    }
  }
}
