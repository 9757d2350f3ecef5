package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.phax.brief.PhaseBrief;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.workspace.Git;
import dev.phaxkit.phax.workspace.Workspace;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/** One phase's checkout and its branch. */
record Worktree(RunRepository repository, Path path, String branch) {
  boolean exists() {
    return Files.isDirectory(path);
  }

  /** Write the folder that makes it a phase worktree, and tells phax brief which phase. */
  void mark(GateRequest phase) throws IOException {
    if (!exists()) {
      throw RunRepository.refusal("the worktree " + path + " has been deleted");
    }
    Path context = path.resolve(Workspace.PHASE_CONTEXT);
    if (!Files.isDirectory(context, LinkOption.NOFOLLOW_LINKS)) {
      Files.deleteIfExists(context);
      Files.createDirectory(context);
    }
    Path file = path.resolve(PhaseBrief.FILE);
    // Deleted first: a write would follow a link that the agent left there.
    StateFiles.delete(file);
    Files.write(
        file,
        BriefFormat.REQUEST.encode(new BriefRequest(phase, List.of())),
        StandardOpenOption.CREATE_NEW);
  }

  /** Read the start of a text file that an agent wrote, unless it is blank or no plain file. */
  Optional<String> read(String name) throws IOException {
    Path file = path.resolve(name);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try (InputStream input = Files.newInputStream(file)) {
      return Optional.of(new String(input.readNBytes(1 << 20), UTF_8))
          .filter(text -> !text.isBlank());
    }
  }

  /** Check it out afresh, over whatever an interrupted attempt left. */
  void create(String base) throws IOException {
    repository.excludePhaseContext();
    repository.removeWorktree(path);
    if (repository.tip(branch).isEmpty()) {
      repository.git().run("branch", "--no-track", branch, base);
    }
    repository.git().run("worktree", "add", "--quiet", path.toString(), branch);
  }

  /** Remove the locks of a git that was killed along with the run. */
  void removeStaleLocks() throws IOException {
    Files.deleteIfExists(repository.directory().resolve("refs/heads/" + branch + ".lock"));
    if (Files.isRegularFile(path.resolve(".git"))) {
      Outcome own = git().attempt("rev-parse", "--absolute-git-dir");
      if (own.succeeded()) {
        for (String lock : List.of("index.lock", "HEAD.lock")) {
          Files.deleteIfExists(Path.of(own.stdoutText().strip(), lock));
        }
      }
    }
  }

  /**
   * Put HEAD back on the branch, and the branch back at a commit, leaving every file as it is.
   *
   * @return where HEAD was, if it was anywhere else
   */
  Optional<String> returnTo(String commit) {
    String ref = "refs/heads/" + branch;
    List<String> head =
        git().run("rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--").lines().toList();
    if (head.get(0).equals(commit) && head.get(1).equals(ref)) {
      return Optional.empty();
    }
    // Files from an unrelated history would undo the earlier phases once committed.
    if (!git().attempt("merge-base", "--is-ancestor", commit, "HEAD").succeeded()) {
      throw RunRepository.refusal(
          "HEAD in "
              + path
              + " no longer holds the commit "
              + commit
              + ": put "
              + branch
              + " back on it, and switch to that branch there");
    }
    git().run("symbolic-ref", "HEAD", ref);
    git().run("update-ref", "-m", "phax: return to the phase's commit", ref, commit);
    return Optional.of(head.get(1).replaceFirst("^refs/heads/", "") + " at " + head.get(0));
  }

  /** Stage every change, and tell whether there is any. */
  boolean stage() {
    // A merge left half done would give the commit a second parent.
    git().run("merge", "--quit");
    git().run("add", "--all");
    // An exclude rule does not hold against a forced add or a rule in .gitignore.
    git().run("reset", "--quiet", "--", Workspace.PHASE_CONTEXT);
    return !git().entries("diff-index", "--cached", "--name-only", "-z", "HEAD", "--").isEmpty();
  }

  void commit(Path messageFile) {
    git().run("commit", "--quiet", "--cleanup=whitespace", "--file", messageFile.toString());
  }

  List<String> filesChanged(String base, String commit) {
    return git().entries("diff-tree", "-r", "--name-only", "--no-renames", "-z", base, commit);
  }

  List<String> uncommitted() {
    return RunRepository.changes(git());
  }

  // Without its .git file, git would look upwards and could act on some other repository.
  private Git git() {
    if (!Files.isRegularFile(path.resolve(".git"))) {
      throw RunRepository.refusal(
          path
              + " is no longer a git worktree: run git worktree repair, or delete it to redo the phase");
    }
    return new Git(path);
  }
}
