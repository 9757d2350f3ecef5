package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Disk;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A worktree like a phase's, which holds the user's uncommitted changes too. */
public final class RehearsalTree {

  private static final String MESSAGE = "Rehearsal";

  private final Workspace checkout;

  private final Worktree worktree;
  private final Git git;
  private final TreeFiles files;
  private final String base;

  /** Check out the user's last commit. The caller removes the worktree. */
  RehearsalTree(Workspace checkout, Path root, List<String> needed) throws IOException {
    this.checkout = checkout;
    Git main = checkout.git();
    base =
        main.resolve("HEAD")
            .orElseGet(() -> main.scratchCommit(main.run("mktree"), List.of(), MESSAGE));
    worktree = new Worktree(new Repository(checkout.root()), root).checkOut(base);
    worktree.include(needed);
    git = new Git(root);
    files = new TreeFiles(root);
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
    AppliedChange applied = AppliedChange.write(change, files);
    try {
      return action.get();
    } finally {
      applied.close();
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
              git.scratchCommit(git.run("write-tree"), List.of(parent), MESSAGE));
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
    try {
      Stream<String> ignored =
          TreeScan.ofCheckout(checkout.root(), WatchedPaths.NONE).ignored.stream()
              .filter(path -> !Files.exists(files.resolve(path)));
      TreeScan own = TreeScan.ofWorktree(files.root(), List.of(), WatchedPaths.NONE);
      Stream<String> submodules =
          own.gitlinks.stream()
              .filter(
                  path ->
                      !own.isRepository(path)
                          && Files.exists(checkout.root().resolve(path + "/.git")))
              .map(path -> path + "/");
      return Stream.concat(ignored, submodules).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private interface FileChange {
    void run() throws IOException;
  }

  private static void changeFiles(FileChange change) {
    try {
      change.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
}
