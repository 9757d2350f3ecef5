package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Disk;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A worktree like a phase's, which holds the user's uncommitted changes too. */
public final class RehearsalTree {

  private final Workspace checkout;
  private final RehearsalFolder folder;
  private final Worktree worktree;
  private final Git git;
  private final TreeFiles files;
  private final String base;

  /** Check out the user's last commit. The caller closes the folder. */
  RehearsalTree(Workspace checkout, RehearsalFolder folder, List<String> needed) {
    this.checkout = checkout;
    this.folder = folder;
    base =
        checkout
            .git()
            .resolve("HEAD")
            .orElseGet(() -> commit(checkout.root(), checkout.git().run("mktree"), List.of()));
    worktree = new Worktree(new Repository(checkout.root()), folder.worktree());
    try {
      worktree.checkOut(base);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    worktree.include(needed);
    git = new Git(folder.worktree());
    files = new TreeFiles(folder.worktree());
  }

  public TreeFiles files() {
    return files;
  }

  /** Return the commit that the worktree was made from. */
  public String base() {
    return base;
  }

  void carryIn(UncommittedChanges changes) {
    changeFiles(
        () -> {
          for (String path : changes.deleted()) {
            Disk.deleteTree(files.resolve(path));
            removeEmptyFoldersAbove(files.resolve(path));
          }
          for (String path : changes.written()) {
            Path copy = files.resolve(path);
            Files.createDirectories(requireNonNull(copy.getParent()));
            Disk.deleteTree(copy);
            Files.copy(checkout.root().resolve(path), copy, NOFOLLOW_LINKS);
          }
        });
    if (!changes.tracked().isEmpty()) {
      onPaths(changes.tracked(), "add", "--intent-to-add", "--force");
    }
  }

  /** Tell providers which phase they are in, as phax does. */
  public void mark(GateRequest phase) {
    changeFiles(() -> worktree.mark(phase));
  }

  /** Do something while a change is written into the tree. */
  public <T> T with(TreeChange change, Supplier<T> action) {
    AppliedChange applied = folder.changing(() -> AppliedChange.write(change, files));
    try {
      return action.get();
    } finally {
      changeFiles(applied::close);
    }
  }

  /** Do something while the files at some paths are staged. */
  public <T> T withStaged(List<String> paths, Supplier<T> action) {
    git.reading(paths, '\0').run("update-index", "--add", "--remove", "--replace", "-z", "--stdin");
    try {
      return action.get();
    } finally {
      onPaths(paths, "reset", "--quiet", "HEAD");
    }
  }

  /** Do something while the files at some paths are committed. No ref ever names the commit. */
  public <T> T withCommitted(List<String> paths, Supplier<T> action) {
    return withStaged(
        paths,
        () -> {
          String parent = head();
          git.run(
              "reset",
              "--soft",
              commit(files.root(), git.run("write-tree"), List.of("-p", parent)));
          try {
            return action.get();
          } finally {
            git.run("reset", "--soft", parent);
          }
        });
  }

  /**
   * Do something while the worktree is the main checkout of a repository of its own, which borrows
   * the user's objects.
   */
  public <T> T asMainCheckout(Supplier<T> action) {
    String head = head();
    String format = git.run("rev-parse", "--show-object-format");
    Path objects = files.resolve(git.run("rev-parse", "--git-path", "objects"));
    Path dotGit = files.resolve(".git");
    Path aside = files.root().resolveSibling("link-to-repository");
    changeFiles(() -> Files.move(dotGit, aside));
    try {
      git.run("init", "--quiet", "--template=", "--object-format=" + format);
      changeFiles(
          () -> Files.writeString(dotGit.resolve("objects/info/alternates"), objects + "\n"));
      git.run("reset", "--quiet", head);
      return action.get();
    } finally {
      changeFiles(
          () -> {
            Disk.deleteTree(dotGit);
            Files.move(aside, dotGit);
          });
    }
  }

  /** Do something, and then delete the files that it created, ignored ones too. */
  public void withoutTraces(Runnable action) {
    Set<String> before = Set.copyOf(git.entries("ls-files", "-z", "--others"));
    action.run();
    List<String> after = git.entries("ls-files", "-z", "--others");
    changeFiles(
        () -> {
          for (String path : after) {
            if (!before.contains(path)) {
              Disk.deleteTree(files.resolve(path));
              removeEmptyFoldersAbove(files.resolve(path));
            }
          }
        });
  }

  public String head() {
    return git.run("rev-parse", "HEAD");
  }

  /** List what the checkout has and this worktree lacks. A folder ends with a slash. */
  List<String> onlyInTheCheckout() {
    Stream<String> ignored =
        checkout
            .git()
            .entries("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
            .stream()
            .filter(path -> !Files.exists(files.resolve(path)));
    Stream<String> submodules =
        checkout.git().entries("ls-files", "-z", "--stage").stream()
            .filter(entry -> entry.startsWith("160000 "))
            .map(entry -> entry.substring(entry.indexOf('\t') + 1) + "/")
            .filter(path -> Files.exists(checkout.root().resolve(path + ".git")))
            .filter(path -> !Files.exists(files.resolve(path + ".git")));
    return Stream.concat(ignored, submodules).toList();
  }

  private interface FileChange {
    void run() throws IOException;
  }

  private void changeFiles(FileChange change) {
    folder.changing(
        () -> {
          try {
            change.run();
            return this;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static void removeEmptyFoldersAbove(Path file) {
    File above = file.toFile().getParentFile();
    while (above.isDirectory() && above.delete()) {
      above = above.getParentFile();
    }
  }

  private void onPaths(List<String> paths, String command, String one, String other) {
    git.reading(paths, '\0')
        .run(
            "--literal-pathspecs",
            command,
            one,
            other,
            "--pathspec-from-file=-",
            "--pathspec-file-nul");
  }

  // The date is fixed so that every check makes the same commit, and git stores it only once.
  private static String commit(Path where, String tree, List<String> parents) {
    List<String> words = new ArrayList<>(List.of("git", "commit-tree", "--no-gpg-sign", tree));
    words.addAll(parents);
    words.addAll(List.of("-m", "Rehearsal"));
    Outcome made =
        Launch.of(words, where)
            .environment(
                variables -> {
                  for (String role : List.of("GIT_AUTHOR_", "GIT_COMMITTER_")) {
                    variables.put(role + "NAME", "phax-conformance");
                    variables.put(role + "EMAIL", "phax-conformance@localhost");
                    variables.put(role + "DATE", "2000-01-01T00:00:00Z");
                  }
                })
            .run();
    if (!made.succeeded()) {
      throw new CannotTestException("git commit-tree failed: " + made.foldedStderr());
    }
    return made.stdoutText().strip();
  }
}
