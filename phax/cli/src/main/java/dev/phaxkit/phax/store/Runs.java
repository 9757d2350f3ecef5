package dev.phaxkit.phax.store;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.OnlyCopies;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Look at the runs that exist, and remove them. */
public final class Runs {
  private static final int LISTED_LOSSES = 50;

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
    Repository repository = new Repository(workspace.root());
    WorktreeLinks links = new WorktreeLinks(repository, folder);
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      Optional<RunState> state = unlessDamaged(folder::load);
      if (state.isPresent()) {
        // With its repository gone, a run can only be removed from some other one.
        boolean orphan = force && !links.ownerIsInPlace(state.get());
        if (!orphan) {
          links.requireOwnerOf(state.get());
        }
      }
      links.repair();
      ChildJournal.endSurvivors(folder.childrenFile());
      folder.leftovers().end();
      Map<String, Path> records = links.records();
      Set<Path> worktrees = new TreeSet<>(folder.existingWorktrees());
      records.keySet().forEach(id -> worktrees.add(folder.worktree(id)));
      if (!force) {
        Optional<Plan> plan = state.flatMap(run -> unlessDamaged(() -> folder.loadPlan(run)));
        requireNothingToLose(folder, worktrees, records, plan, state);
      }
      // A kill may have left the checkout of a proof.
      worktrees.addAll(Disk.list(requireNonNull(folder.freshCheckout("any").getParent())));
      for (Path worktree : worktrees) {
        folder
            .gitSettings(repository, worktree)
            .restore(GitSettings.Undo.WHAT_NAMES_THE_WORKTREE, progress::warn);
        new Worktree(repository, worktree).remove();
      }
      Disk.deleteTree(folder.path());
      progress.line(
          "Removed the worktrees and state of "
              + state.map(RunState::fullName).orElse(folder.name())
              + ". Its branches are kept.");
    }
  }

  private void requireNothingToLose(
      RunFolder folder,
      Set<Path> worktrees,
      Map<String, Path> records,
      Optional<Plan> plan,
      Optional<RunState> state)
      throws IOException {
    List<String> named =
        plan.stream()
            .flatMap(read -> read.phases().stream())
            .flatMap(phase -> phase.filesWithOptional().stream())
            .distinct()
            .toList();
    List<String> lines = new ArrayList<>();
    for (Path worktree : worktrees) {
      String id = worktree.getFileName().toString();
      Path record = records.get(id);
      List<String> losses = new ArrayList<>();
      if (record != null && Files.isRegularFile(worktree.resolve(".git"))) {
        TreeScan scan = TreeScan.ofWorktree(worktree, named, WatchedPaths.NONE);
        Authors authors = folder.authors(id);
        losses.addAll(OnlyCopies.files(scan, named, authors, workspace.root()));
        losses.addAll(ignoredLosses(folder, id, scan, authors, state, named));
      } else if (!Disk.list(worktree).isEmpty()) {
        losses.add("every file: it is no longer a git worktree, so none is known to be saved");
      }
      if (record != null) {
        losses.addAll(OnlyCopies.history(record, workspace.root()));
      }
      if (!losses.isEmpty()) {
        lines.add("In " + worktree + ":");
        losses.stream().limit(LISTED_LOSSES).forEach(loss -> lines.add("- " + loss));
        if (losses.size() > LISTED_LOSSES) {
          lines.add("- " + Text.andMore(losses.size() - LISTED_LOSSES));
        }
      }
    }
    for (Path saved : folder.savedFolders()) {
      if (!Disk.list(saved).isEmpty()) {
        lines.add("In " + saved + ":");
        lines.add("- the ignored files that reset-phase saved");
      }
    }
    if (plan.isEmpty() && !worktrees.isEmpty()) {
      lines.add("The run's plan cannot be read, so ignored files that it names may be there too.");
    }
    if (!lines.isEmpty()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          "the run holds uncommitted work that exists nowhere else: save it, or pass --force to lose it",
          lines);
    }
  }

  // Once a run has finished, its proof has shown that the branch needs no ignored file.
  private static List<String> ignoredLosses(
      RunFolder folder,
      String id,
      TreeScan scan,
      Authors authors,
      Optional<RunState> state,
      List<String> named)
      throws IOException {
    if (state.flatMap(RunState::current).isEmpty()) {
      return List.of();
    }
    Path worktree = folder.worktree(id);
    Set<String> paths = new TreeSet<>();
    // The state is as old as the last stop. An older format did not record who wrote ignored files.
    if (state.get().version == RunState.VERSION && state.get().current().get().id.equals(id)) {
      paths.addAll(OnlyCopies.ignoredWork(scan, authors));
    }
    state.get().phases.stream()
        .filter(phase -> phase.id.equals(id))
        .forEach(phase -> paths.addAll(phase.ignoredWork));
    return paths.stream()
        .filter(path -> Files.exists(worktree.resolve(path)) && !named.contains(path))
        .map(path -> Text.escapeControls(path) + ": ignored by git, and the branch may need it")
        .toList();
  }

  private static <T> Optional<T> unlessDamaged(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (PhaxException e) {
      return Optional.empty();
    }
  }
}
