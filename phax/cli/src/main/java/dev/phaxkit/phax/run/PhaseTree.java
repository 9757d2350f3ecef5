package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.BranchKeeper;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.MergedBase;
import dev.phaxkit.core.tree.OnlyCopies;
import dev.phaxkit.core.tree.Staging;
import dev.phaxkit.core.tree.Stash;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** One phase's worktree, with the run's own facts filled in for the classes of the tree package. */
final class PhaseTree {
  final Worktree worktree;
  final Authors authors;
  final BranchKeeper branch;

  private final Run run;
  private final PhaseState state;
  private final Phase phase;
  private String baseAtHead = "";
  private String base = "";

  PhaseTree(Run run, PhaseState state) {
    this.run = run;
    this.state = state;
    phase = run.phase(state);
    worktree = run.worktree(state);
    authors = run.folder().authors(state.id);
    branch = new BranchKeeper(worktree, run.state().branch(state.id), this::warn);
  }

  TreeScan scan() throws IOException {
    worktree.gitDirectory();
    return TreeScan.ofWorktree(
        worktree.path(), phase.filesWithOptional(), ProtectedPaths.of(run.config()));
  }

  /** Return the commit that the branch was cut from. */
  String start() {
    return requireNonNull(state.base);
  }

  /**
   * Return the commit to compare with: the start, and what HEAD has taken in from other branches.
   */
  String base(String head) {
    if (!head.equals(baseAtHead)) {
      List<String> others = new ArrayList<>(run.earlierBranches(state));
      others.addAll(run.mainBranches());
      base = new MergedBase(worktree.git(), this::warn).of(start(), head, others);
      baseAtHead = head;
    }
    return base;
  }

  GateRequest request() {
    return run.plan().gateRequest(phase, base(branch.head()));
  }

  Staging staging(TreeScan scan) {
    return new Staging(
        worktree, authors, start(), base(scan.head()), phase.files(), phase.filesWithOptional());
  }

  /** Return the state of each file that would be committed. */
  Map<String, String> work(TreeScan scan) throws IOException {
    return staging(scan).work(scan);
  }

  /** List the files in which the work differs from an earlier {@link #work}. */
  Set<String> changedSince(Map<String, String> before, TreeScan scan) throws IOException {
    Map<String, String> after = work(scan);
    Set<String> changed = new TreeSet<>(before.keySet());
    changed.addAll(after.keySet());
    changed.removeIf(path -> Objects.equals(before.get(path), after.get(path)));
    return changed;
  }

  /** Take the worktree over as a person left it, with all that the earlier phases now hold. */
  void takeOver() throws IOException {
    worktree.record(run.origin());
    branch.takeOver();
    mergeEarlierWork();
  }

  /** Merge whatever the earlier phases' branches hold and this one lacks. */
  void mergeEarlierWork() {
    run.earlierBranchesMissingFrom(state, branch.head()).forEach(branch::merge);
    if (state.dropped != null) {
      branch.merge(state.dropped);
      state.dropped = null;
    }
  }

  /** Accept HEAD after phax's own commit, which changes nothing of the base. */
  String keepOwnCommit() {
    base(branch.head());
    baseAtHead = branch.keepHead();
    return baseAtHead;
  }

  /** Stop if a person has left work in the worktree of a phase that is already done. */
  void requireNothingLeftBehind() throws IOException {
    branch.requireSettled();
    Set<String> work = authors.workIn(scan());
    if (!work.isEmpty()) {
      throw PhaxException.git(
          state.id + " is done, but its worktree has new changes: " + TreePaths.some(work),
          "Commit them on "
              + run.state().branch(state.id)
              + " in "
              + worktree.path()
              + ", or undo them.",
          "The run then merges that branch into the phase under way.");
    }
  }

  /** Run something that may change the git hooks and config, and put those back. */
  <T> T keepingGitSettings(GitSettings.Undo undo, IoAction<T> action) throws IOException {
    return run.folder()
        .gitSettings(run.repository(), worktree.path())
        .protecting(undo, this::warn, action);
  }

  /** Run an agent's turn, and then undo what it did to the stash and the branch. */
  <T> T duringTurn(IoAction<T> turn) throws IOException {
    if (run.config().hook(Hooks.BRIEF).isPresent()) {
      worktree.leaveBriefRequest(request());
    }
    Stash stash = new Stash(worktree);
    String refs = "refs/phax/stashes/" + run.state().name + "/" + state.id;
    return folding(
        () ->
            thenTidying(
                turn,
                () -> {
                  stash.putBack(
                      run.state().branch(state.id), refs, text -> run.remark(state, text));
                  return stash;
                }));
  }

  /** Run a turn or a gate, then undo any commit or switch of branch that it made. */
  <T> T folding(IoAction<T> action) throws IOException {
    return thenTidying(() -> keepingGitSettings(GitSettings.Undo.HOOKS, action), this::fold);
  }

  /** Stage what a gate has passed, and note what stays out. */
  void stage(TreeScan scan) throws IOException {
    Staging.Staged staged = staging(scan).stage(scan);
    state.gatedTree = staged.tree();
    noteIgnoredWork(scan);
    List<String> leftOut = new ArrayList<>(RunRenderer.leftOut(staged.leftOut()));
    if (!state.ignoredWork.isEmpty()) {
      leftOut.add(
          "left out of the commit, because git ignores it: " + TreePaths.some(state.ignoredWork));
    }
    state.leftOut = leftOut;
    leftOut.forEach(this::warn);
  }

  void noteIgnoredWork(TreeScan scan) throws IOException {
    state.ignoredWork = OnlyCopies.ignoredWork(scan, authors);
  }

  // Tidying follows a failure too: left until a resume, the agent's doings would pass for a
  // person's.
  private <T> T thenTidying(IoAction<T> action, IoAction<?> tidy) throws IOException {
    T result;
    try {
      result = action.run();
    } catch (PhaxException | Interruption.Signalled failure) {
      try {
        tidy.run();
      } catch (PhaxException second) {
        run.remark(state, second.reason());
      }
      throw failure;
    }
    tidy.run();
    return result;
  }

  /** Record every change as a by-product, and name them. This is for the steps after the commit. */
  void recordChangesAfterTheCommit() throws IOException {
    TreeScan scan = scan();
    Set<String> files = authors.workIn(scan);
    authors.record(scan, files, Authors.Source.AFTER_COMMIT);
    if (!files.isEmpty()) {
      run.remark(
          state,
          "files changed after the commit, and stay uncommitted in %s: %s"
              .formatted(worktree.path(), TreePaths.some(files)));
    }
  }

  /**
   * Record ignored files and new links as setup's, after a setup that phax did not see the end of.
   */
  void assumeSetupWasUnseen() throws IOException {
    TreeScan scan = scan();
    Set<String> links = authors.workIn(scan);
    links.removeIf(path -> scan.changes.get(path) == TreeScan.Kind.TRACKED || !scan.isLink(path));
    authors.record(scan, links, Authors.Source.SETUP);
    authors.assumeIgnoredAreFromSetup(scan);
  }

  /**
   * Keep out of the commit whatever has changed since a setup command began that phax was killed
   * in.
   */
  void recordKilledSetup() throws IOException {
    Optional<Path> attempt = run.folder().latestAttempt(state.id, "setup");
    if (attempt.isEmpty()) {
      return;
    }
    FileTime began = Files.getLastModifiedTime(attempt.get());
    TreeScan scan = scan();
    Set<String> since = new TreeSet<>();
    for (String path : authors.workIn(scan)) {
      // The time of the last change to a file's inode, which a copy cannot set back.
      if (scan.exists(path)
          && ((FileTime)
                      Files.getAttribute(
                          scan.root.resolve(path), "unix:ctime", LinkOption.NOFOLLOW_LINKS))
                  .compareTo(began)
              >= 0) {
        since.add(path);
      }
    }
    authors.record(scan, since, Authors.Source.KILLED_SETUP);
  }

  private String fold() throws IOException {
    // This stops the run if the .git file was rewritten, before git acts on another repository.
    worktree.gitDirectory();
    Path context = worktree.path().resolve(Workspace.PHASE_CONTEXT);
    if (Files.isSymbolicLink(context)) {
      Files.delete(context);
      throw PhaxException.git(
          Workspace.PHASE_CONTEXT
              + " had become a link, which phax has removed: look at what the agent did before you go on");
    }
    try {
      branch.fold(state.step.compareTo(PhaseStep.COMMIT) < 0);
      return branch.head();
    } finally {
      branch.dropped().ifPresent(commit -> state.dropped = commit);
    }
  }

  private void warn(String text) {
    run.warn(state, text);
  }
}
