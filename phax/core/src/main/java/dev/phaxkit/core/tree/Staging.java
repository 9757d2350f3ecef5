package dev.phaxkit.core.tree;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Decide what a worktree's commit holds: all of the work, whoever did it, and no by-product. What
 * git cannot record is refused.
 *
 * @param start the commit that the work began from
 * @param base that commit, with what has been merged in from other branches
 * @param required the files that the work must create or edit
 * @param planned those, and the ones that it may edit
 */
public record Staging(
    Worktree worktree,
    Authors authors,
    String start,
    String base,
    List<String> required,
    List<String> planned) {
  /**
   * What the next commit would hold.
   *
   * @param tree the id of its tree
   * @param leftOut the by-products that it would not hold
   */
  public record Staged(String tree, SortedMap<String, Authors.Source> leftOut) {}

  /** Return the by-products that a commit would leave out. */
  private SortedMap<String, Authors.Source> leftOut(TreeScan scan) throws IOException {
    SortedMap<String, Authors.Source> leftOut = authors.byproductsIn(scan);
    if (leftOut.size() < scan.changes.size()
        || (!scan.head().equals(start) && !git().treeOf("HEAD").equals(git().treeOf(start)))) {
      leftOut.entrySet().removeIf(entry -> joinsTheWork(entry.getKey(), entry.getValue(), scan));
    }
    return leftOut;
  }

  /** Return the fingerprint of each change that a commit would hold. */
  public Map<String, String> work(TreeScan scan) throws IOException {
    Set<String> leftOut = leftOut(scan).keySet();
    Map<String, String> work = new TreeMap<>();
    for (String path : scan.changes.keySet()) {
      if (!leftOut.contains(path)) {
        work.put(path, scan.fingerprint(path));
      }
    }
    return work;
  }

  /** Stage all the work and nothing else. */
  public Staged stage(TreeScan scan) throws IOException {
    SortedMap<String, Authors.Source> leftOut = leftOut(scan);
    Set<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(leftOut.keySet());
    requireNoSetupFileCommitted(scan);
    addAllBut(scan, leftOut.keySet(), work);
    return new Staged(git().run("write-tree"), leftOut);
  }

  /** Save everything as a commit on a ref: the files, HEAD, a branch, and any detached commit. */
  public void saveOn(String ref, String branch, String message, TreeScan scan) throws IOException {
    SortedMap<String, Authors.Source> leftOut = authors.byproductsIn(scan);
    leftOut.values().removeIf(source -> source != Authors.Source.SETUP);
    Set<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(leftOut.keySet());
    List<String> ignored =
        work.stream().filter(p -> scan.changes.get(p) == TreeScan.Kind.IGNORED).toList();
    ignored.forEach(work::remove);
    List<String> nested = scan.repositoriesInTrackedFolders();
    if (!nested.isEmpty()) {
      throw PhaxException.git(
          "a reset would delete the git repository in " + TreePaths.some(nested),
          "Move its .git folder out of " + worktree.path() + " first.");
    }
    addAllBut(scan, leftOut.keySet(), work);
    git().reading(ignored, '\0').run("update-index", "--add", "-z", "--stdin");

    List<String> command =
        new ArrayList<>(List.of("commit-tree", git().run("write-tree"), "-m", message));
    Stream.concat(
            Stream.of("HEAD", "refs/heads/" + branch),
            OnlyCopies.commitsOnlyIn(worktree.gitDirectory()).stream())
        .flatMap(revision -> git().resolve(revision).stream())
        .distinct()
        .forEach(parent -> command.addAll(List.of("-p", parent)));
    git().run("update-ref", ref, git().run(command.toArray(String[]::new)));
  }

  // The gate passed with a formatter's edits and a generated planned file, so the commit has them.
  private boolean joinsTheWork(String path, Authors.Source source, TreeScan scan) {
    return switch (source) {
      case SETUP, KILLED_SETUP, PERSON -> required.contains(path);
      case GATE, UNFINISHED_GATE ->
          planned.contains(path)
              || (scan.changes.get(path) == TreeScan.Kind.TRACKED && !scan.gitlinks.contains(path));
      case AFTER_COMMIT, CLEANUP -> false;
    };
  }

  // Once an ignore rule is gone, "git add -A" by a person or a hook takes such a file in.
  private void requireNoSetupFileCommitted(TreeScan scan) {
    if (scan.head().equals(base)) {
      return;
    }
    List<String> leaked =
        git()
            .entries(
                "log",
                "--format=",
                "--name-only",
                "--no-renames",
                "--diff-filter=A",
                "-z",
                base + "..HEAD",
                "--")
            .stream()
            .filter(path -> authors.wasIgnoredSetupFile(path) && !required.contains(path))
            .distinct()
            .toList();
    if (!leaked.isEmpty()) {
      throw PhaxException.git(
          "a commit on the branch holds an ignored file that commands.setup wrote: "
              + TreePaths.some(leaked),
          "It may hold a secret. To take the commits back and keep their files, run this in "
              + worktree.path()
              + ":",
          "git reset " + base);
    }
  }

  private void addAllBut(TreeScan scan, Collection<String> leftOut, Set<String> work)
      throws IOException {
    List<String> problems = Unrecordable.among(scan, work, start, worktree.repository().root());
    if (!problems.isEmpty()) {
      throw PhaxException.ofAll(ExitCode.GIT_STATE, "", problems);
    }
    Set<String> foldersWithWork = new HashSet<>();
    work.forEach(path -> foldersWithWork.addAll(TreePaths.foldersAbove(path)));
    Set<String> toAdd = new TreeSet<>(Set.of("."));
    // An exclude rule does not hold against a forced add or a rule in .gitignore.
    Set<String> toUnstage = new TreeSet<>(Set.of(Workspace.PHASE_CONTEXT));
    for (String path : leftOut) {
      // A whole folder where possible: git tries every pattern on every file.
      String widest =
          TreePaths.foldersAbove(path).stream()
              .filter(folder -> !foldersWithWork.contains(folder))
              .findFirst()
              .orElse(path);
      if (scan.changes.get(path) == TreeScan.Kind.UNTRACKED) {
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

  private Git git() {
    return worktree.git();
  }
}
