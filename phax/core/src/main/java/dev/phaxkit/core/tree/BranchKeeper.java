package dev.phaxkit.core.tree;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.PhaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keep a worktree on its branch, and that branch where phax left it.
 *
 * <p>A commit that was on the branch when this process took over stays on it. Only commits made
 * since then, by an agent or a gate step, are folded back into uncommitted changes.
 */
public final class BranchKeeper {
  private final Worktree worktree;
  private final String branch;
  private final Consumer<String> warn;

  /** The newest commit that must stay on the branch. */
  private @Nullable String floor;

  private @Nullable String dropped;

  public BranchKeeper(Worktree worktree, String branch, Consumer<String> warn) {
    this.worktree = worktree;
    this.branch = branch;
    this.warn = warn;
  }

  /** Take the worktree over as a person left it, or stop if they are in the middle of something. */
  public void takeOver() throws IOException {
    requireNoOperation();
    List<String> now = headAndRef();
    if (!now.get(1).equals(ref())) {
      throw PhaxException.git(
          "HEAD in " + worktree.path() + " is not on the phase's branch",
          "Run `git switch "
              + branch
              + "` there, and merge any commit that the phase should hold.");
    }
    floor = now.get(0);
  }

  /** Stop if a worktree that phax has finished with is on a commit that no branch holds. */
  public void requireSettled() throws IOException {
    requireNoOperation();
    List<String> now = headAndRef();
    if (now.get(1).equals("HEAD")
        && git().run("for-each-ref", "--count=1", "--contains", "HEAD").isEmpty()) {
      throw PhaxException.git(
          "HEAD in " + worktree.path() + " is a commit that no branch holds",
          "Merge "
              + now.get(0)
              + " into "
              + branch
              + ", or run `git switch "
              + branch
              + "` there.");
    }
  }

  /** Return the newest commit that must stay on the branch. It is HEAD between two steps. */
  public String head() {
    return requireNonNull(floor);
  }

  /** Accept HEAD as it is now, after phax's own commit or a setup command. */
  public String keepHead() {
    floor = git().run("rev-parse", "--verify", "HEAD");
    return floor;
  }

  /** Return the commit that {@link #fold} found missing from the branch, if it stopped over one. */
  public Optional<String> dropped() {
    return Optional.ofNullable(dropped);
  }

  /** Merge a revision, unless the branch already has its changes. Tell whether it merged. */
  public boolean merge(String revision) {
    // After a rebase, the branch holds copies of the earlier commits, which git cherry marks "-".
    if (git().run("cherry", "HEAD", revision).lines().noneMatch(line -> line.startsWith("+"))) {
      return false;
    }
    String name = revision.replaceFirst("^refs/heads/", "");
    if (!git()
        .attempt("merge", "--ff", "--no-edit", "--no-autostash", "--commit", revision)
        .succeeded()) {
      git().attempt("merge", "--abort");
      throw PhaxException.git(
          name + " has commits that " + branch + " lacks, and git could not merge them",
          "In " + worktree.path() + ", commit any work and run: git merge " + name,
          "If the branch already has their changes, run: git merge -s ours " + name);
    }
    warn.accept("merged " + name + ", which had commits that this phase lacked");
    keepHead();
    return true;
  }

  /**
   * Undo any commit or switch of branch since the last step. The files stay as they are.
   *
   * @param keepsMerges whether a merge of another branch's commits may stay, since squashing those
   *     would cut them from their history
   */
  public void fold(boolean keepsMerges) throws IOException {
    String kept = head();
    // A merge with no conflict left is only a way of changing files. It adds no parent.
    if (Files.exists(worktree.gitDirectory().resolve("MERGE_HEAD")) && !hasConflicts()) {
      git().run("merge", "--quit");
    }
    requireNoOperation();
    List<String> now = headAndRef();
    String head = now.get(0);
    boolean onBranch = now.get(1).equals(ref());
    if (head.equals(kept) && onBranch) {
      return;
    }
    // Files from an unrelated history would undo the earlier work once committed.
    if (!git().isAncestor(kept, "HEAD")) {
      dropped = kept;
      throw PhaxException.git(
          "HEAD in " + worktree.path() + " no longer holds the commit " + kept,
          "Switch to " + branch + " there. The run then merges that commit back in.");
    }
    if (onBranch && keepsMerges && holdsOthersCommits(kept)) {
      floor = head;
      return;
    }
    git().run("symbolic-ref", "HEAD", ref());
    // The first update leaves the folded commits in the branch's reflog, which outlives the run.
    git().run("update-ref", "-m", "phax: fold into the phase's commit", ref(), head);
    git().run("update-ref", "-m", "phax: return to the phase's commit", ref(), kept);
    warn.accept(
        "HEAD had moved to %s at %s, and is put back with the files as they are"
            .formatted(now.get(1).replaceFirst("^refs/heads/", ""), head));
  }

  private boolean holdsOthersCommits(String kept) {
    String range = kept + "..HEAD";
    String others = "--exclude=" + branch;
    return !git()
        .run("rev-list", "--count", range)
        .equals(
            git().run("rev-list", "--count", range, "--not", others, "--branches", "--remotes"));
  }

  private void requireNoOperation() throws IOException {
    Optional<String> operation = OnlyCopies.unfinishedOperation(worktree.gitDirectory());
    if (operation.isPresent()) {
      String name = operation.get();
      throw PhaxException.git(
          "git " + name + " is unfinished in " + worktree.path(),
          name.equals("bisect")
              ? "End it there with `git bisect reset`."
              : "Finish it there with `git %1$s --continue`, or give it up with `git %1$s --abort`."
                  .formatted(name));
    }
    if (hasConflicts()) {
      throw PhaxException.git(
          worktree.path() + " has unresolved conflicts",
          "`git status` there lists the files. Resolve each one, and `git add` it.");
    }
  }

  /** Return HEAD's id, and the ref that it is on, or "HEAD" if it is detached. */
  private List<String> headAndRef() {
    return git().run("rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--").lines().toList();
  }

  private boolean hasConflicts() {
    return !git().run("ls-files", "--unmerged").isEmpty();
  }

  private Git git() {
    return worktree.git();
  }

  private String ref() {
    return "refs/heads/" + branch;
  }
}
