package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.PhaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * The repository as a whole: what must hold before phax commits in it, and its branches and locks.
 */
public final class Repository {
  private static final List<String> COMMIT_HOOKS =
      List.of("pre-commit", "prepare-commit-msg", "commit-msg", "post-commit");
  private static final Duration LOCK_PATIENCE = Duration.ofSeconds(3);
  private static final String EXCLUSION = Workspace.PHASE_CONTEXT + "/";

  private final Path root;
  private final Git git;
  private final Path directory;

  public Repository(Path root) {
    this.root = root;
    git = new Git(root);
    directory = root.resolve(git.run("rev-parse", "--git-common-dir")).normalize();
  }

  /** Fail now, rather than after an agent's work, if git would not commit. */
  public void requireIdentity() {
    for (String role : List.of("GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT")) {
      if (!git.attempt("var", role).succeeded()) {
        throw PhaxException.git(
            "git has no identity to commit with: set user.name and user.email with git config");
      }
    }
  }

  public Path root() {
    return root;
  }

  public Git git() {
    return git;
  }

  /** Return the git directory that all its worktrees share. */
  public Path directory() {
    return directory;
  }

  public boolean isAt(String gitDirectory) throws IOException {
    Path other = Path.of(gitDirectory);
    return Files.exists(other) && Files.isSameFile(other, directory);
  }

  /**
   * Return this checkout's folder of git hooks, if a worktree would not run them. That is so when
   * {@code core.hooksPath} is a relative path to files that are not committed, as with husky.
   */
  public Optional<Path> hooksMissingFrom(Path worktree) {
    Optional<String> setting = git.ask("config", "--type=path", "core.hooksPath");
    if (setting.isEmpty() || Path.of(setting.get()).isAbsolute()) {
      return Optional.empty();
    }
    Path own = root.resolve(setting.get()).normalize();
    Path theirs = worktree.resolve(setting.get());
    boolean missing =
        COMMIT_HOOKS.stream()
            .anyMatch(
                hook ->
                    Files.isExecutable(own.resolve(hook))
                        && !Files.exists(theirs.resolve(hook))
                        && git.resolve(":" + setting.get() + "/" + hook).isEmpty());
    return missing ? Optional.of(own) : Optional.empty();
  }

  /** Remove the lock on a branch that a git left when it was killed along with the run. */
  public void removeStaleLock(String branch) throws IOException {
    // Under reftable, refs/heads is a file and all branches share one lock.
    if (Files.isDirectory(directory.resolve("refs/heads"))) {
      Files.deleteIfExists(directory.resolve("refs/heads/" + branch + ".lock"));
      return;
    }
    // A living git holds that lock for a moment only, so one that stays has no owner.
    Path lock = directory.resolve("reftable/tables.list.lock");
    long deadline = System.nanoTime() + LOCK_PATIENCE.toNanos();
    while (Files.exists(lock)) {
      if (System.nanoTime() - deadline > 0) {
        Files.deleteIfExists(lock);
      }
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    }
  }

  public void requireClean() throws IOException {
    Set<String> changes = TreeScan.ofCheckout(root, WatchedPaths.NONE).changes.keySet();
    if (!changes.isEmpty()) {
      throw PhaxException.git(
          "the working tree is not clean: commit or stash its changes, or pass --allow-dirty to run without them",
          "Changed: " + TreePaths.some(changes));
    }
  }

  public String head() {
    return resolve("HEAD")
        .orElseThrow(
            () -> PhaxException.git("the repository has no commit to start from: make one first"));
  }

  /** Return the ref of the branch that this checkout is on, unless it is none or a phase's. */
  public Optional<String> currentBranch() {
    return git.ask("symbolic-ref", "--quiet", "HEAD")
        .filter(ref -> !ref.startsWith("refs/heads/phax/"));
  }

  public Optional<String> tip(String branch) {
    return resolve("refs/heads/" + branch);
  }

  /** List the branches under phax/, in lower case because some file systems ignore case. */
  public List<String> phaxBranches() {
    List<String> branches =
        git.run("for-each-ref", "--ignore-case", "--format=%(refname:lstrip=2)", "refs/heads/phax")
            .toLowerCase(Locale.ROOT)
            .lines()
            .toList();
    if (branches.contains("phax")) {
      throw PhaxException.git(
          "a branch called phax keeps git from creating phax/… branches: rename it");
    }
    return branches;
  }

  public void excludePhaseContext() throws IOException {
    Path file = Files.createDirectories(directory.resolve("info")).resolve("exclude");
    String rules = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    if (rules.lines().noneMatch(EXCLUSION::equals)) {
      String line = (rules.isEmpty() || rules.endsWith("\n") ? "" : "\n") + EXCLUSION + "\n";
      Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  private Optional<String> resolve(String name) {
    return git.resolve(name + "^{commit}");
  }
}
