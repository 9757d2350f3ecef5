package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.workspace.Git;
import dev.phaxkit.phax.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The repository as a whole: what must hold before phax commits in it, and its branches. */
public final class RunRepository {
  private static final List<String> REDIRECTS =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");
  private static final String EXCLUSION = Workspace.PHASE_CONTEXT + "/";

  private final Git git;
  private final Path directory;

  public RunRepository(Path root) {
    git = new Git(root);
    directory = root.resolve(git.run("rev-parse", "--git-common-dir")).normalize();
  }

  /** Fail now, rather than after an agent's work, if git would not commit. */
  public void requireIdentity() {
    for (String role : List.of("GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT")) {
      if (!git.attempt("var", role).succeeded()) {
        throw refusal(
            "git has no identity to commit with: set user.name and user.email with git config");
      }
    }
  }

  Git git() {
    return git;
  }

  /** Return the git directory that all its worktrees share. */
  Path directory() {
    return directory;
  }

  void requireWorktreesWork() {
    for (String variable : REDIRECTS) {
      if (System.getenv(variable) != null) {
        throw refusal(
            variable
                + " is set, so git would change this checkout from a phase's worktree: unset it");
      }
    }
  }

  /** Refuse a run of another clone that has the same project name. One that has moved is gone. */
  void requireOwnerOf(RunState run) throws IOException {
    Path owner = Path.of(run.repository);
    if (Files.exists(owner) && !Files.isSameFile(owner, directory)) {
      throw refusal("the run " + run.fullName() + " belongs to another repository: " + owner);
    }
  }

  /** Link a run's worktrees to this repository again, if it has moved since they were made. */
  void adopt(RunState run, List<Path> worktrees) {
    if (!run.repository.equals(directory.toString())) {
      if (resolve(run.start).isEmpty()) {
        throw refusal(
            "the run "
                + run.fullName()
                + " began at "
                + run.start
                + ", which this repository does not hold");
      }
      worktrees.forEach(worktree -> git.attempt("worktree", "repair", worktree.toString()));
      run.repository = directory.toString();
    }
  }

  void requireClean() {
    List<String> changes = changes(git);
    if (!changes.isEmpty()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          "the working tree is not clean: commit or stash its changes, or pass --allow-dirty to run without them",
          changes.stream().limit(10).toList());
    }
  }

  /** List what is uncommitted in a tree, as git status does, without refreshing its index. */
  static List<String> changes(Git tree) {
    return tree.entries(
        "--no-optional-locks",
        "status",
        "--porcelain",
        "-z",
        "--no-renames",
        "--untracked-files=normal");
  }

  String head() {
    return resolve("HEAD")
        .orElseThrow(() -> refusal("the repository has no commit to start from: make one first"));
  }

  Optional<String> tip(String branch) {
    return resolve("refs/heads/" + branch);
  }

  /**
   * List the branches that a run's could collide with, in lower case as some file systems see them.
   */
  List<String> phaxBranches() {
    List<String> branches =
        git.run("for-each-ref", "--ignore-case", "--format=%(refname:lstrip=2)", "refs/heads/phax")
            .toLowerCase(Locale.ROOT)
            .lines()
            .toList();
    if (branches.contains("phax")) {
      throw refusal("a branch called phax keeps git from creating phax/… branches: rename it");
    }
    return branches;
  }

  void excludePhaseContext() throws IOException {
    Path file = Files.createDirectories(directory.resolve("info")).resolve("exclude");
    String rules = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    if (rules.lines().noneMatch(EXCLUSION::equals)) {
      String line = (rules.isEmpty() || rules.endsWith("\n") ? "" : "\n") + EXCLUSION + "\n";
      Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  /**
   * Delete a worktree in any state, and git's record of it alone: a prune would take others too.
   */
  void removeWorktree(Path worktree) throws IOException {
    StateFiles.delete(worktree);
    // Git matches a missing worktree to its record only if the folder above it exists.
    Files.createDirectories(requireNonNull(worktree.getParent()));
    git.attempt("worktree", "remove", "--force", "--force", worktree.toString());
  }

  private Optional<String> resolve(String name) {
    Outcome outcome = git.attempt("rev-parse", "--verify", "--quiet", name + "^{commit}");
    return outcome.succeeded() ? Optional.of(outcome.stdoutText().strip()) : Optional.empty();
  }

  static PhaxException refusal(String reason) {
    return new PhaxException(ExitCode.GIT_STATE, reason);
  }
}
