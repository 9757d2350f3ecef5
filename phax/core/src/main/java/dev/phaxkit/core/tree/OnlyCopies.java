package dev.phaxkit.core.tree;

import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Find the files and commits that exist only in a worktree, and would be deleted with it. */
public final class OnlyCopies {
  /** What running the tests or opening an editor leaves. It is not worth a warning. */
  private static final Pattern BUILD_OUTPUT =
      Pattern.compile(
          "(?:^|/)(?:__pycache__|\\.\\w*_?cache|node_modules|\\.venv|target|\\.gradle|\\.idea|coverage|[^/]*\\.egg-info)/|^(?:build|dist)/|\\.(?:pyc|tsbuildinfo|log|coverage|eslintcache|DS_Store)$");

  private OnlyCopies() {}

  /** List the ignored files that the agent or a person wrote, apart from a build's output. */
  public static List<String> ignoredWork(TreeScan scan, Authors authors) throws IOException {
    return authors.ignoredWorkIn(scan).stream()
        .filter(path -> !BUILD_OUTPUT.matcher(path).find())
        .toList();
  }

  /**
   * List the files, a line for each. What setup or cleanup made is not listed, since those commands
   * can make it again.
   *
   * @param named the files of the plan, which the scan was given. They count even if ignored
   */
  public static List<String> files(
      TreeScan scan, Collection<String> named, Authors authors, Path checkout) throws IOException {
    List<String> losses = new ArrayList<>();
    for (Map.Entry<String, TreeScan.Kind> change : scan.changes.entrySet()) {
      String path = change.getKey();
      if (!authors.canBeMadeAgain(scan, path)) {
        boolean fromGate = authors.sourceOf(scan, path).orElse(null) == Authors.Source.GATE;
        losses.add(path + ": " + describe(scan, change, fromGate));
      }
    }
    losses.addAll(hiddenIn(scan, named, checkout));
    return losses.stream().map(Text::escapeControls).toList();
  }

  /**
   * List what a worktree's own git directory alone holds, a line for each. That directory is still
   * there after the worktree's folder has been deleted by hand.
   *
   * @param checkout the person's own checkout
   */
  public static List<String> history(Path gitDirectory, Path checkout) throws IOException {
    List<String> losses = new ArrayList<>();
    unfinishedOperation(gitDirectory).ifPresent(name -> losses.add("an unfinished git " + name));
    commitsOnlyIn(gitDirectory)
        .forEach(commit -> losses.add("commit " + commit + ": no branch holds it"));
    losses.addAll(submoduleCommits(gitDirectory, checkout));
    return losses;
  }

  /** List the commits that exist only in the submodules which a worktree has fetched. */
  public static List<String> submoduleCommits(Path gitDirectory, Path checkout) throws IOException {
    List<String> losses = new ArrayList<>();
    addSubmoduleCommits(gitDirectory.resolve("modules"), "", checkout, losses);
    return losses;
  }

  /** Return the git command that a person has begun in a worktree and not finished. */
  public static Optional<String> unfinishedOperation(Path gitDirectory) {
    for (List<String> sign :
        List.of(
            List.of("rebase-apply/applying", "am"),
            List.of("rebase-apply", "rebase"),
            List.of("rebase-merge", "rebase"),
            List.of("MERGE_HEAD", "merge"),
            List.of("BISECT_LOG", "bisect"))) {
      if (Files.exists(gitDirectory.resolve(sign.get(0)))) {
        return Optional.of(sign.get(1));
      }
    }
    if (hasRef(gitDirectory, "REVERT_HEAD")) {
      return Optional.of("revert");
    }
    return Files.exists(gitDirectory.resolve("sequencer"))
            || hasRef(gitDirectory, "CHERRY_PICK_HEAD")
        ? Optional.of("cherry-pick")
        : Optional.empty();
  }

  /** List the commits that were made on a detached HEAD, and that no shared ref or reflog holds. */
  public static List<String> commitsOnlyIn(Path gitDirectory) {
    Git git = new Git(gitDirectory);
    List<String> revisions = new ArrayList<>(madeAt(git));
    git.ask("--git-dir=.", "log", "--walk-reflogs", "--format=^%H", "--branches")
        .ifPresent(kept -> revisions.addAll(kept.lines().distinct().toList()));
    git.run("--git-dir=.", "for-each-ref", "--format=^%(objectname) %(refname)")
        .lines()
        .filter(line -> !line.matches("\\S+ refs/(worktree|bisect|rewritten)/.*"))
        .forEach(line -> revisions.add(line.substring(0, line.indexOf(' '))));
    return git.reading(revisions, '\n')
        .run("--git-dir=.", "rev-list", "--ignore-missing", "--stdin")
        .lines()
        .toList();
  }

  // HEAD, and each commit that its reflog says was made here.
  private static List<String> madeAt(Git git) {
    List<String> commits = new ArrayList<>(List.of("HEAD"));
    git.ask(
            "--git-dir=.",
            "--work-tree=.",
            "log",
            "--walk-reflogs",
            "--format=%H %gs",
            "HEAD",
            "--")
        .orElse("")
        .lines()
        .filter(line -> line.matches("\\S+ commit.*"))
        .forEach(line -> commits.add(line.substring(0, line.indexOf(' '))));
    return commits;
  }

  private static void addSubmoduleCommits(
      Path folder, String name, Path checkout, List<String> losses) throws IOException {
    Path below = folder;
    if (Files.isRegularFile(folder.resolve("HEAD"))) {
      Git git = new Git(folder);
      List<String> revisions = new ArrayList<>(madeAt(git));
      revisions.addAll(List.of("--branches", "refs/stash"));
      // Fetching a submodule checks out the recorded commit, which may be on no remote branch.
      new Git(checkout).resolve("HEAD:" + name).ifPresent(id -> revisions.add("^" + id));
      Unrecordable.unsharedCommit(folder, revisions, checkout.resolve(name))
          .ifPresent(
              commit ->
                  losses.add(
                      "commit %s of the submodule %s: it has not been pushed"
                          .formatted(commit, Text.escapeControls(name))));
      below = folder.resolve("modules");
    }
    for (Path entry : Disk.list(below)) {
      String inner = (name.isEmpty() ? "" : name + "/") + entry.getFileName();
      addSubmoduleCommits(entry, inner, checkout, losses);
    }
  }

  // What lies in a folder that git reports as unchanged.
  private static List<String> hiddenIn(TreeScan scan, Collection<String> named, Path checkout)
      throws IOException {
    List<String> losses = new ArrayList<>();
    scan.repositoriesInTrackedFolders()
        .forEach(folder -> losses.add(folder + "/.git: a git repository of its own"));
    for (String link : scan.gitlinks) {
      Path folder = scan.root.resolve(link);
      if (scan.changes.containsKey(link) || !scan.isRepository(link)) {
        continue;
      }
      Path embedded = folder.resolve(".git");
      if (Files.isDirectory(embedded)
          && Unrecordable.unsharedCommit(embedded, List.of("--all"), checkout.resolve(link))
              .isPresent()) {
        losses.add(link + ": a git repository of its own, with commits that are not pushed");
      }
      List<String> namedInside =
          named.stream()
              .filter(file -> file.startsWith(link + "/"))
              .map(file -> file.substring(link.length() + 1))
              .toList();
      TreeScan inner = TreeScan.ofWorktree(folder, namedInside, WatchedPaths.NONE);
      inner.changes.keySet().forEach(path -> losses.add(link + "/" + path + ": not committed"));
      hiddenIn(inner, namedInside, checkout.resolve(link))
          .forEach(loss -> losses.add(link + "/" + loss));
    }
    return losses;
  }

  private static String describe(
      TreeScan scan, Map.Entry<String, TreeScan.Kind> change, boolean fromGate) {
    if (scan.gitlinks.contains(change.getKey())) {
      return "work in a submodule";
    }
    if (scan.isRepository(change.getKey())) {
      return "a git repository of its own";
    }
    if (change.getValue() == TreeScan.Kind.IGNORED) {
      return "in the plan, and ignored by git";
    }
    return fromGate ? "written while the gate ran, and not ignored by git" : "not committed";
  }

  // Under reftable such a ref is no file, so git has to be asked.
  private static boolean hasRef(Path gitDirectory, String name) {
    return Files.isDirectory(gitDirectory.resolve("reftable"))
        ? new Git(gitDirectory)
            .ask("--git-dir=.", "rev-parse", "--verify", "--quiet", name)
            .isPresent()
        : Files.exists(gitDirectory.resolve(name));
  }
}
