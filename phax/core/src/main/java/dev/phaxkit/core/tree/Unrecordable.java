package dev.phaxkit.core.tree;

import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Find the work that a commit cannot hold. Each problem names the path, and says how to continue.
 */
public final class Unrecordable {
  private Unrecordable() {}

  /**
   * Check the changes that are about to be committed.
   *
   * @param base the commit that the phase began from
   * @param checkout the person's own checkout, whose submodules outlive the run
   */
  public static List<String> among(
      TreeScan scan, Collection<String> paths, String base, Path checkout) throws IOException {
    Set<String> suspects = new TreeSet<>(paths);
    Git git = new Git(scan.root);
    // A link that somebody has already committed is no longer a change, but is just as unsafe.
    for (String link : scan.gitlinks) {
      if (!scan.changes.containsKey(link)
          && !git.resolve(base + ":" + link).equals(git.resolve("HEAD:" + link))) {
        suspects.add(link);
      }
    }
    List<String> problems = new ArrayList<>();
    for (String path : suspects) {
      problem(scan, path, base, checkout)
          .ifPresent(problem -> problems.add(Text.escapeControls(path) + problem));
    }
    return problems;
  }

  /** Find those of some planned files that git ignores in a tree. */
  public static List<String> ignoredIn(Path root, List<String> planned) {
    Set<String> links = gitlinks(root);
    // Git refuses to answer for a path that lies in a submodule or behind a link.
    List<String> files =
        planned.stream()
            .filter(
                file ->
                    TreePaths.foldersAbove(file).stream()
                        .noneMatch(
                            up -> links.contains(up) || Files.isSymbolicLink(root.resolve(up))))
            .map(file -> "./" + file)
            .toList();
    String[] fields =
        new Git(root)
            .reading(new TreeSet<>(files), '\0')
            .attempt("check-ignore", "--verbose", "--stdin", "-z")
            .stdoutText()
            .split("\0", -1);
    List<String> problems = new ArrayList<>();
    // Each match is four fields: the rule's file, its line, its pattern and the path.
    for (int i = 0; i + 3 < fields.length; i += 4) {
      if (!fields[i + 2].startsWith("!")) {
        problems.add(
            Text.escapeControls(
                "git ignores the planned file %s (%s:%s has %s), so it would not be committed: change that rule, or take the file out of the plan"
                    .formatted(
                        fields[i + 3].substring(2), fields[i], fields[i + 1], fields[i + 2])));
      }
    }
    return problems;
  }

  /** Find the planned files that lie in a submodule which a new worktree would not have. */
  public static List<String> inMissingSubmodules(
      Path root, List<String> planned, boolean setupHasRun) {
    Set<String> links = gitlinks(root);
    links.removeIf(link -> setupHasRun && Files.exists(root.resolve(link).resolve(".git")));
    List<String> problems = new ArrayList<>();
    for (String file : planned) {
      TreePaths.foldersAbove(file).stream()
          .filter(links::contains)
          .map(
              link ->
                  "the planned file %s is in the submodule %s, which is not fetched in a phase's worktree: add `git submodule update --init` to commands.setup"
                      .formatted(file, link))
          .forEach(problem -> problems.add(Text.escapeControls(problem)));
    }
    return problems;
  }

  /**
   * Return a commit of an inner repository that would go with the worktree: no remote is known to
   * have it, and neither does the same submodule in the person's checkout.
   *
   * @param revisions where to look, as {@code git rev-list} takes them
   * @param twin where the person's checkout would have that submodule
   */
  public static Optional<String> unsharedCommit(
      Path gitDirectory, List<String> revisions, Path twin) {
    List<String> command = new ArrayList<>(List.of("--git-dir=.", "--work-tree=.", "rev-list"));
    command.add("--ignore-missing");
    command.addAll(revisions);
    command.addAll(List.of("--not", "--remotes", "--"));
    return new Git(gitDirectory)
        .run(command.toArray(String[]::new))
        .lines()
        .filter(commit -> !holds(twin, commit))
        .findFirst();
  }

  private static boolean holds(Path checkout, String commit) {
    return Files.exists(checkout.resolve(".git"))
        && new Git(checkout)
            .ask("rev-list", "--max-count=1", commit, "--not", "--all")
            .filter(String::isEmpty)
            .isPresent();
  }

  private static Optional<String> problem(TreeScan scan, String path, String base, Path checkout)
      throws IOException {
    Path folder = scan.root.resolve(path);
    if (scan.changes.get(path) == TreeScan.Kind.IGNORED) {
      return Optional.of(
          " is in the plan, but git ignores it: `git add --force` it, change the ignore rule, or delete it");
    }
    boolean linked = scan.gitlinks.contains(path);
    if (!scan.isRepository(path)) {
      if (!linked || !Files.isDirectory(folder)) {
        return Optional.empty();
      }
      if (!Disk.list(folder).isEmpty()) {
        return Optional.of(
            isSubmodule(scan.root, path)
                ? " is a submodule that was never fetched, so git cannot record the files in it: move them out, run `git submodule update --init`, and put them back"
                : " is still recorded as a link to another repository: `git rm --cached` it, so that its files are committed");
      }
      return Optional.empty();
    }
    if (!linked || !isSubmodule(scan.root, path)) {
      return Optional.of(
          " is a git repository of its own, so a commit would hold none of its files: move its .git folder away"
              + (linked ? " and `git rm --cached` the folder" : "")
              + ", or make it a submodule");
    }
    Set<String> inside = TreeScan.ofWorktree(folder).changes.keySet();
    if (!inside.isEmpty()) {
      return Optional.of(
          " is a submodule with uncommitted changes ("
              + TreePaths.some(inside)
              + "): commit them in the submodule and push that commit, or undo them");
    }
    Git outer = new Git(scan.root);
    Optional<String> atBase = outer.resolve(base + ":" + path);
    // A merge moves the recorded commit but not the submodule. Committing that would undo the move.
    if (atBase.isPresent()
        && atBase.equals(new Git(folder).resolve("HEAD"))
        && !atBase.equals(outer.resolve("HEAD:" + path))) {
      return Optional.of(
          " is a submodule that is not at the commit which the branch now records: run `git submodule update`");
    }
    List<String> revisions = new ArrayList<>(List.of("HEAD"));
    atBase.ifPresent(old -> revisions.add("^" + old));
    Path gitDirectory = Path.of(new Git(folder).run("rev-parse", "--absolute-git-dir"));
    return unsharedCommit(gitDirectory, revisions, checkout.resolve(path))
        .map(
            commit ->
                " is a submodule whose commit "
                    + commit
                    + " exists only in this worktree: push it from there, as in `git push origin HEAD:refs/heads/NAME`");
  }

  private static boolean isSubmodule(Path root, String path) {
    return new Git(root)
        .ask("config", "--file", ".gitmodules", "-z", "--get-regexp", "\\.path$")
        .filter(entries -> entries.contains("\n" + path + "\0"))
        .isPresent();
  }

  private static Set<String> gitlinks(Path root) {
    if (!Files.exists(root.resolve(".gitmodules"))) {
      return new TreeSet<>();
    }
    return new Git(root)
        .entries("ls-files", "--stage", "-z").stream()
            .filter(entry -> entry.startsWith("160000"))
            .map(entry -> entry.substring(entry.indexOf('\t') + 1))
            .collect(Collectors.toCollection(TreeSet::new));
  }
}
