package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.TreeScan.Kind;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.run.Byproducts.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Inspect one phase's worktree, and bring it to the state that the next step needs. Nothing else in
 * a run moves the phase's branch, or decides what a commit holds. It keeps these rules:
 *
 * <ul>
 *   <li>All work is committed, whoever did it. What git cannot record stops the run.
 *   <li>{@link Byproducts} stay out of the commit.
 *   <li>A commit that was on the branch when this process took over stays on it. Only commits made
 *       since then, by the agent or a gate step, are folded into the phase's commit.
 *   <li>A git operation that a person has not finished stops the run.
 * </ul>
 */
final class Reconciler {
  /** Something that runs in the worktree and may change it. */
  interface Action<T> {
    T run() throws IOException;
  }

  /**
   * What the next commit would hold.
   *
   * @param tree the id of its tree
   * @param leftOut the by-products that it would not hold
   */
  record Staged(String tree, SortedMap<String, Source> leftOut) {}

  private final Run run;
  private final PhaseState state;
  private final Phase phase;
  private final Worktree worktree;
  private final String branch;
  private final Byproducts byproducts;

  /** The newest commit that must stay on the branch. */
  private @Nullable String floor;

  Reconciler(Run run, PhaseState state) throws IOException {
    this.run = run;
    this.state = state;
    phase = run.phase(state);
    worktree = run.worktree(state);
    branch = run.state().branch(state.id);
    byproducts = Byproducts.load(run.folder().byproducts(state.id));
  }

  /** Take the worktree over as a person left it, or stop if they are in the middle of something. */
  void takeOver() throws IOException {
    requireNoOperation();
    if (!git().ask("symbolic-ref", "--quiet", "HEAD").equals(Optional.of(ref()))) {
      throw stop(
          "HEAD in " + worktree.path() + " is not on the phase's branch",
          "Run `git switch "
              + branch
              + "` there, and merge any commit that the phase should hold.");
    }
    floor = head();
  }

  /**
   * Bring the record of phax's own commits up to date. A person may have amended one away, and a
   * kill may have come between a commit and the saving of its id.
   */
  void updateOwnCommits() {
    state.ownCommits.removeIf(id -> !isInHead(id));
    String head = head();
    String expected = state.gatedTree + " " + PhaseCommit.subject(phase, state);
    if (state.step == PhaseStep.COMMIT
        && !head.equals(base())
        && !state.ownCommits.contains(head)
        && git().run("log", "-1", "--no-show-signature", "--format=%T %s").equals(expected)) {
      state.ownCommits.add(head);
    }
  }

  /** Stop if a person has left work in the worktree of a phase that is already done. */
  void requireNothingLeftBehind() throws IOException {
    requireNoOperation();
    Set<String> work = workIn(scan());
    if (!work.isEmpty()) {
      throw stop(
          state.id + " is done, but its worktree has new changes: " + RunRenderer.some(work),
          "Commit them on " + branch + " in " + worktree.path() + ", or undo them.",
          "The run then merges that branch into the phase under way.");
    }
    if (git().ask("symbolic-ref", "--quiet", "HEAD").isEmpty()
        && git().run("for-each-ref", "--count=1", "--contains", "HEAD").isEmpty()) {
      throw stop(
          "HEAD in " + worktree.path() + " is a commit that no branch holds",
          "Merge " + head() + " into " + branch + ", or run `git switch " + branch + "` there.");
    }
  }

  /** Merge whatever the earlier phases' branches hold and this one lacks. */
  void mergeEarlierWork() throws IOException {
    List<String> wanted =
        new ArrayList<>(run.earlierBranchesMissingFrom(state, requireNonNull(floor)));
    if (state.dropped != null) {
      wanted.add(state.dropped);
    }
    for (String revision : wanted) {
      // After a rebase, the branch holds copies of the earlier commits, which git cherry marks "-".
      if (git().run("cherry", "HEAD", revision).lines().anyMatch(line -> line.startsWith("+"))) {
        new ProtectedChanges(run, state).allowing(() -> merge(revision));
      }
    }
    state.dropped = null;
  }

  /**
   * Run an agent's turn or a gate, then undo any commit or switch of branch that it made. The files
   * stay as they are.
   */
  <T> T folding(Action<T> action) throws IOException {
    T result;
    try {
      result = action.run();
    } catch (PhaxException failure) {
      // Left until a resume, the agent's commits would be taken for a person's.
      try {
        fold();
      } catch (PhaxException second) {
        warn(second.reason());
      }
      throw failure;
    }
    fold();
    return result;
  }

  /** Run something, and record the changes that it makes as by-products. Work stays work. */
  <T> T recording(Source source, Action<T> action) throws IOException {
    Set<String> work = workIn(scan());
    T result = action.run();
    TreeScan after = scan();
    Set<String> made = new TreeSet<>(after.changes.keySet());
    made.removeAll(work);
    byproducts.add(after, made, source);
    return result;
  }

  /** Record every change as a by-product. This is for the steps that follow the commit. */
  Set<String> recordRest(Source source) throws IOException {
    TreeScan scan = scan();
    Set<String> rest = workIn(scan);
    byproducts.add(scan, rest, source);
    return rest;
  }

  /** Count as work again what was changed after the commit, since a new gate will see it. */
  void reopen() throws IOException {
    byproducts.forget(Source.AFTER_COMMIT);
  }

  /** Forget the by-products of a worktree that no longer exists. */
  void forgetByproducts() throws IOException {
    for (Source source : Source.values()) {
      byproducts.forget(source);
    }
  }

  /**
   * Record new links as made by setup. This is for a setup that phax did not see the end of. Other
   * files could be a person's, and committing one by mistake does less harm than losing one.
   */
  void assumeLinksAreFromSetup() throws IOException {
    TreeScan scan = scan();
    Set<String> links = workIn(scan);
    links.removeIf(path -> scan.changes.get(path) == Kind.TRACKED || !isLink(path));
    byproducts.add(scan, links, Source.SETUP);
  }

  /** Record the changes that are no newer than a file as made after the commit. */
  void assumeOlderChangesAreKnown(Path reference) throws IOException {
    TreeScan scan = scan();
    long limit = reference.toFile().lastModified();
    Set<String> older = workIn(scan);
    older.removeIf(
        path -> !isLink(path) && scan.root.resolve(path).toFile().lastModified() > limit);
    byproducts.add(scan, older, Source.AFTER_COMMIT);
  }

  /** Delete the links that setup made. Run twice, {@code ln -s} would write through the first. */
  void removeLinksFromSetup() throws IOException {
    TreeScan scan = scan();
    for (Map.Entry<String, Source> entry : byproducts.in(scan).entrySet()) {
      String path = entry.getKey();
      if (entry.getValue() == Source.SETUP
          && scan.changes.get(path) == Kind.UNTRACKED
          && isLink(path)) {
        Files.delete(scan.root.resolve(path));
      }
    }
  }

  /** Stage all the work and nothing else, or stop if git cannot record some of it. */
  Staged stage() throws IOException {
    TreeScan scan = scan();
    SortedMap<String, Source> leftOut = byproducts.in(scan);
    if (leftOut.size() < scan.changes.size() || !treeOf("HEAD").equals(treeOf(base()))) {
      leftOut.entrySet().removeIf(entry -> joinsTheWork(entry.getKey(), entry.getValue(), scan));
    }
    Set<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(leftOut.keySet());
    requireRecordable(scan, work);
    addAllBut(scan, leftOut.keySet(), work);
    return new Staged(git().run("write-tree"), leftOut);
  }

  /** Accept HEAD as it is now, after phax's own commit or a setup command. */
  String keepHead() {
    floor = head();
    return floor;
  }

  /** Save all of the attempt as a commit on a ref: its files, its HEAD and its branch. */
  void saveAttempt(String ref) throws IOException {
    TreeScan scan = scan();
    SortedMap<String, Source> leftOut = byproducts.in(scan);
    leftOut.values().removeIf(source -> source != Source.SETUP);
    Set<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(leftOut.keySet());
    List<String> ignored = work.stream().filter(p -> scan.changes.get(p) == Kind.IGNORED).toList();
    ignored.forEach(work::remove);
    List<String> nested = scan.repositoriesInTrackedFolders();
    if (!nested.isEmpty()) {
      throw stop(
          "a reset would delete the git repository in " + RunRenderer.some(nested),
          "Move its .git folder out of " + worktree.path() + " first.");
    }
    requireRecordable(scan, work);
    addAllBut(scan, leftOut.keySet(), work);
    git().reading(ignored, '\0').run("update-index", "--add", "-z", "--stdin");

    List<String> command = new ArrayList<>(List.of("commit-tree", git().run("write-tree")));
    command.addAll(List.of("-m", "Attempt at " + state.id + " of " + run.state().fullName()));
    Set<String> parents = new HashSet<>();
    List<String> revisions = new ArrayList<>(List.of("HEAD", ref()));
    revisions.addAll(OnlyCopies.commitsOnlyIn(worktree.gitDirectory()));
    for (String revision : revisions) {
      git()
          .resolve(revision)
          .filter(parents::add)
          .ifPresent(id -> command.addAll(List.of("-p", id)));
    }
    git().run("update-ref", ref, git().run(command.toArray(String[]::new)));
  }

  String treeOf(String commit) {
    return git().run("rev-parse", "--verify", commit + "^{tree}");
  }

  String head() {
    return git().run("rev-parse", "--verify", "HEAD");
  }

  // The gate passed with a formatter's edits and a generated planned file, so the commit has them.
  private boolean joinsTheWork(String path, Source source, TreeScan scan) {
    return switch (source) {
      case SETUP -> phase.files().contains(path);
      case GATE ->
          phase.filesWithOptional().contains(path)
              || (scan.changes.get(path) == Kind.TRACKED && !scan.gitlinks.contains(path));
      case AFTER_COMMIT, CLEANUP -> false;
    };
  }

  private void requireRecordable(TreeScan scan, Set<String> work) throws IOException {
    List<String> problems = Unrecordable.among(scan, work, base(), run.origin().checkout());
    if (!problems.isEmpty()) {
      throw RunRenderer.firstAndRest(ExitCode.GIT_STATE, state.id + ": ", problems);
    }
  }

  private void addAllBut(TreeScan scan, Collection<String> leftOut, Set<String> work) {
    Set<String> foldersWithWork = new HashSet<>();
    work.forEach(path -> foldersWithWork.addAll(TreeScan.foldersAbove(path)));
    Set<String> toAdd = new TreeSet<>(Set.of("."));
    // An exclude rule does not hold against a forced add or a rule in .gitignore.
    Set<String> toUnstage = new TreeSet<>(Set.of(Workspace.PHASE_CONTEXT));
    for (String path : leftOut) {
      // A whole folder where possible: git tries every pattern on every file.
      String widest =
          TreeScan.foldersAbove(path).stream()
              .filter(folder -> !foldersWithWork.contains(folder))
              .findFirst()
              .orElse(path);
      if (scan.changes.get(path) == Kind.UNTRACKED) {
        toAdd.add(":(exclude,literal)" + widest);
      } else {
        toUnstage.add(":(literal)" + widest);
      }
    }
    String list = "--pathspec-from-file=-";
    String scope = worktree.isSparse() ? "--sparse" : "--all";
    git().reading(toAdd, '\0').run("add", "--all", scope, list, "--pathspec-file-nul");
    git().reading(toUnstage, '\0').run("reset", "--quiet", list, "--pathspec-file-nul");
  }

  private void fold() throws IOException {
    String kept = requireNonNull(floor);
    // A merge with no conflict left is only a way of changing files. It adds no parent.
    if (Files.exists(worktree.gitDirectory().resolve("MERGE_HEAD")) && !hasConflicts()) {
      git().run("merge", "--quit");
    }
    requireNoOperation();
    List<String> now =
        git().run("rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--").lines().toList();
    String head = now.get(0);
    boolean onBranch = now.get(1).equals(ref());
    if (head.equals(kept) && onBranch) {
      return;
    }
    // Files from an unrelated history would undo the earlier work once committed.
    if (!isInHead(kept)) {
      state.dropped = kept;
      throw stop(
          "HEAD in " + worktree.path() + " no longer holds the commit " + kept,
          "Switch to " + branch + " there. The run then merges that commit back in.");
    }
    if (onBranch && state.step.compareTo(PhaseStep.COMMIT) < 0 && holdsOthersCommits(kept)) {
      floor = head;
      return;
    }
    git().run("symbolic-ref", "HEAD", ref());
    // The first update leaves the folded commits in the branch's reflog, which outlives the run.
    git().run("update-ref", "-m", "phax: fold into the phase's commit", ref(), head);
    git().run("update-ref", "-m", "phax: return to the phase's commit", ref(), kept);
    warn(
        "HEAD had moved to %s at %s, and is put back with the files as they are"
            .formatted(now.get(1).replaceFirst("^refs/heads/", ""), head));
  }

  // True after a merge of main, whose commits must stay ancestors and not be squashed.
  private boolean holdsOthersCommits(String kept) {
    String range = kept + "..HEAD";
    String others = "--exclude=" + branch;
    return !git()
        .run("rev-list", "--count", range)
        .equals(
            git().run("rev-list", "--count", range, "--not", others, "--branches", "--remotes"));
  }

  private String merge(String revision) {
    Outcome outcome =
        git().attempt("merge", "--ff", "--no-edit", "--no-autostash", "--commit", revision);
    String name = revision.replaceFirst("^refs/heads/", "");
    if (!outcome.succeeded()) {
      git().attempt("merge", "--abort");
      throw stop(
          name + " has commits that " + branch + " lacks, and git could not merge them",
          "In " + worktree.path() + ", commit any work and run: git merge " + name,
          "If the branch already has their changes, run: git merge -s ours " + name);
    }
    warn("merged " + name + ", which had commits that this phase lacked");
    return keepHead();
  }

  private void requireNoOperation() throws IOException {
    Optional<String> operation = OnlyCopies.unfinishedOperation(worktree.gitDirectory());
    if (operation.isPresent()) {
      String name = operation.get();
      throw stop(
          "git " + name + " is unfinished in " + worktree.path(),
          name.equals("bisect")
              ? "End it there with `git bisect reset`."
              : "Finish it there with `git %1$s --continue`, or give it up with `git %1$s --abort`."
                  .formatted(name));
    }
    if (hasConflicts()) {
      throw stop(
          worktree.path() + " has unresolved conflicts",
          "`git status` there lists the files. Resolve each one, and `git add` it.");
    }
  }

  private boolean isInHead(String commit) {
    return git().attempt("merge-base", "--is-ancestor", commit, "HEAD").succeeded();
  }

  private boolean hasConflicts() {
    return !git().run("ls-files", "--unmerged").isEmpty();
  }

  private TreeScan scan() throws IOException {
    worktree.gitDirectory();
    return TreeScan.of(worktree.path(), phase.filesWithOptional());
  }

  private Set<String> workIn(TreeScan scan) throws IOException {
    Set<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(byproducts.in(scan).keySet());
    return work;
  }

  private boolean isLink(String path) {
    return Files.isSymbolicLink(worktree.path().resolve(path));
  }

  private Git git() {
    return worktree.git();
  }

  private String ref() {
    return "refs/heads/" + branch;
  }

  private String base() {
    return requireNonNull(state.base);
  }

  private void warn(String text) {
    run.progress().warn(state.id + ": " + text);
  }

  private static PhaxException stop(String reason, String... wayOn) {
    return new PhaxException(ExitCode.GIT_STATE, reason, List.of(wayOn));
  }
}
