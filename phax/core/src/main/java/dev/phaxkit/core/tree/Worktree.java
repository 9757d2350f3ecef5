package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A linked worktree that phax or the kit made. {@link TreeScan} says what is in it. */
public record Worktree(Repository repository, Path path) {
  private static final String LINK_PREFIX = "gitdir: ";

  public boolean exists() {
    return Files.isDirectory(path);
  }

  /** Tell whether git finished checking it out, after which a person may have worked in it. */
  public boolean isComplete() throws IOException {
    return ownDirectory()
        .filter(own -> Files.exists(own.resolve("index")) && !Files.exists(own.resolve("locked")))
        .isPresent();
  }

  /**
   * Check it out afresh, over whatever an interrupted attempt left.
   *
   * @param revision a branch, or a commit's id for a detached HEAD
   */
  public Worktree checkOut(String revision) throws IOException {
    remove();
    // With no number of workers, git writes the files on every core.
    repository
        .git()
        .run("-c", "checkout.workers=0", "worktree", "add", "--quiet", path.toString(), revision);
    return this;
  }

  /** If it inherited a sparse checkout, widen that to hold some files. */
  public void include(Collection<String> files) {
    if (!isSparse()) {
      return;
    }
    boolean cone = isOn("core.sparseCheckoutCone");
    List<String> wanted = new ArrayList<>();
    for (String file : files) {
      if (!cone) {
        wanted.add("/" + file.replaceAll("[*?\\[]", "\\\\$0"));
      } else if (file.contains("/")) {
        wanted.add(file.substring(0, file.lastIndexOf('/')));
      }
    }
    git().reading(wanted, '\n').run("sparse-checkout", "add", "--stdin");
  }

  public boolean isSparse() {
    return isOn("core.sparseCheckout");
  }

  /** List all that is on disk and not in the index, even if ignored or an empty folder. */
  public List<String> uncommittedEntries() throws IOException {
    List<String> entries =
        new ArrayList<>(git().entries("ls-files", "-z", "--others", "--directory"));
    entries.removeIf(PhaseContext::holds);
    for (Path file : Disk.list(path.resolve(Workspace.PHASE_CONTEXT))) {
      if (!String.valueOf(file.getFileName()).matches(PhaseContext.USUAL_FILES)) {
        entries.add(path.relativize(file).toString());
      }
    }
    return entries;
  }

  /** Tell whether a fresh checkout of its HEAD would hold the same files. */
  public boolean holdsOnlyItsCommit(TreeScan scan) throws IOException {
    return scan.changes.isEmpty()
        && scan.gitlinks.stream().noneMatch(scan::isRepository)
        && uncommittedEntries().isEmpty();
  }

  /** Delete it in any state, and git's record of it. A prune would remove other records too. */
  public void remove() throws IOException {
    Disk.deleteTree(path);
    // Git matches a missing worktree to its record only if the folder above it exists.
    Files.createDirectories(path.resolve("..").normalize());
    repository.git().attempt("worktree", "remove", "--force", "--force", path.toString());
  }

  /** Record where the run's config is, for any phax that is called in the worktree. */
  public void record(WorktreeOrigin origin) throws IOException {
    origin.saveIn(gitDirectory());
  }

  /** Write the folder that makes it a phase worktree, and tells phax brief which phase. */
  public void mark(GateRequest phase) throws IOException {
    requireExists();
    Path context = path.resolve(Workspace.PHASE_CONTEXT);
    if (!Files.isDirectory(context, LinkOption.NOFOLLOW_LINKS)) {
      Files.deleteIfExists(context);
      Files.createDirectory(context);
    }
    // This hides the folder from git without changing the repository's own ignore rules.
    leave(".gitignore", "*\n".getBytes(UTF_8));
    leave(PhaseContext.REQUEST, PhaseContext.encode(phase));
    Disk.deleteTree(context.resolve(PhaseContext.BRIEF_REQUEST));
  }

  /** Leave the request where upstream keeps it too, until the next {@link #mark}. */
  public void leaveBriefRequest(GateRequest phase) throws IOException {
    leave(PhaseContext.BRIEF_REQUEST, PhaseContext.encode(phase));
  }

  /**
   * Make a file in that folder afresh, for the agent to read, and return its path from the root.
   */
  public String leave(String name, byte[] content) throws IOException {
    Path file = path.resolve(Workspace.PHASE_CONTEXT).resolve(name);
    // Deleted first: a write would follow a link that the agent left there.
    Disk.deleteTree(file);
    Files.write(file, content, StandardOpenOption.CREATE_NEW);
    return path.relativize(file).toString();
  }

  /** Read the start of a text file that an agent wrote, unless it is blank or no plain file. */
  public Optional<String> read(String name) throws IOException {
    Path file = path.resolve(name);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try (InputStream input = Files.newInputStream(file)) {
      return Optional.of(new String(input.readNBytes(1 << 20), UTF_8))
          .filter(text -> !text.isBlank());
    }
  }

  /** Remove the locks of a git that was killed along with the run. */
  public void removeStaleLocks() throws IOException {
    Optional<Path> own = ownDirectory();
    if (own.isPresent()) {
      for (String lock : List.of("index.lock", "HEAD.lock", "reftable/tables.list.lock")) {
        Files.deleteIfExists(own.get().resolve(lock));
      }
    }
  }

  /** Return the git directory that its .git file names, which is gone if the repository moved. */
  public Optional<Path> ownDirectory() throws IOException {
    return read(".git")
        .filter(link -> link.startsWith(LINK_PREFIX))
        .map(link -> path.resolve(link.substring(LINK_PREFIX.length()).strip()).normalize());
  }

  public Path gitDirectory() throws IOException {
    requireExists();
    Path own = ownDirectory().filter(Files::isDirectory).orElseThrow(this::notAWorktree);
    // Only the end of git's link back is compared, since the folders above may have moved.
    Path backLink = own.resolve("gitdir");
    if (!Files.exists(backLink)
        || !repository.isAt(own.resolve("../..").toString())
        || !new String(Files.readAllBytes(backLink), UTF_8)
            .strip()
            .endsWith("/" + path.getFileName() + "/.git")) {
      throw PhaxException.git(
          "the .git file of "
              + path
              + " no longer leads to its own repository: run git worktree repair, or delete the worktree to redo the phase");
    }
    return own;
  }

  public Git git() {
    requireExists();
    // Without its .git file, git would look upwards and could act on some other repository.
    if (!Files.isRegularFile(path.resolve(".git"))) {
      throw notAWorktree();
    }
    return new Git(path);
  }

  private void requireExists() {
    if (!exists()) {
      throw PhaxException.git("the worktree " + path + " has been deleted");
    }
  }

  private RuntimeException notAWorktree() {
    return PhaxException.git(
        path
            + " is no longer a git worktree: run git worktree repair, or delete it to redo the phase");
  }

  private boolean isOn(String setting) {
    return git().ask("config", "--type=bool", setting).filter("true"::equals).isPresent();
  }
}
