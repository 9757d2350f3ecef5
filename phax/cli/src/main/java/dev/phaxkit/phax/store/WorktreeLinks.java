package dev.phaxkit.phax.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The links between a run's worktrees and a repository. They show which clone started the run, and
 * they break when a folder moves.
 */
public record WorktreeLinks(Repository repository, RunFolder folder) {
  private static final Pattern SUBMODULE_PATH =
      Pattern.compile("submodule\\.([^\n]+)\\.path\n([^\\x00]+)");

  /** Refuse a run that another clone started. Two clones share a project name and a state root. */
  public void requireOwnerOf(RunState run) throws IOException {
    if (!isOwnerOf(run)) {
      throw PhaxException.git(
          "the run %s belongs to another repository, which was at %s: go on from that one, wherever it is now"
              .formatted(run.fullName(), run.repository));
    }
  }

  /** Tell whether the repository that started a run is still where it was then. */
  public boolean ownerIsInPlace(RunState run) throws IOException {
    Path place = Path.of(run.repository);
    return Files.exists(place)
        && (folder.existingWorktrees().isEmpty() || !recordsIn(place).isEmpty());
  }

  /** Link the worktrees to the repository again, if it has moved. */
  public void repair() throws IOException {
    for (Map.Entry<String, Path> record : records().entrySet()) {
      Worktree worktree = new Worktree(repository, folder.worktree(record.getKey()));
      if (worktree.ownDirectory().filter(own -> !Files.isDirectory(own)).isPresent()) {
        repository.git().attempt("worktree", "repair", worktree.path().toString());
        relinkSubmodules(record.getValue(), worktree.path());
      }
    }
  }

  /** Return the git directory of each worktree that the repository knows, by phase id. */
  public Map<String, Path> records() throws IOException {
    return recordsIn(repository.directory());
  }

  private boolean isOwnerOf(RunState run) throws IOException {
    boolean samePlace = repository.isAt(run.repository);
    if (!samePlace && ownerIsInPlace(run)) {
      return false;
    }
    // A clone never has git's records of the worktrees, though it may have the commits.
    if (!records().isEmpty()) {
      return true;
    }
    List<PhaseState> begun = run.phases.stream().filter(phase -> phase.base != null).toList();
    boolean hasBranches =
        begun.isEmpty()
            || begun.stream().anyMatch(phase -> repository.tip(run.branch(phase.id)).isPresent());
    boolean hasWorktrees = !folder.existingWorktrees().isEmpty();
    return repository.git().resolve(run.start + "^{commit}").isPresent()
        && (samePlace ? hasBranches || !hasWorktrees : hasBranches && !hasWorktrees);
  }

  private Map<String, Path> recordsIn(Path gitDirectory) throws IOException {
    Pattern link =
        Pattern.compile(
            "(?s).*/" + Pattern.quote(folder.name()) + "/worktrees/(phase-\\d\\d)/\\.git\\s*");
    Map<String, Path> records = new TreeMap<>();
    for (Path record : Disk.list(gitDirectory.resolve("worktrees"))) {
      Path file = record.resolve("gitdir");
      Matcher match =
          link.matcher(Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "");
      if (match.matches()) {
        records.put(match.group(1), record);
      }
    }
    return records;
  }

  // git worktree repair skips submodules, and git status fails while one points to the old place.
  private static void relinkSubmodules(Path gitDirectory, Path tree) throws IOException {
    String declared =
        new Git(gitDirectory)
            .ask("config", "--file", tree + "/.gitmodules", "-z", "--get-regexp", "\\.path$")
            .orElse("");
    for (MatchResult entry : SUBMODULE_PATH.matcher(declared).results().toList()) {
      Path module = gitDirectory.resolve("modules").resolve(entry.group(1)).normalize();
      Path folder = tree.resolve(entry.group(2)).normalize();
      if (module.startsWith(gitDirectory)
          && folder.startsWith(tree)
          && Files.isDirectory(module)
          && Files.isRegularFile(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS)) {
        Files.writeString(folder.resolve(".git"), "gitdir: " + module + "\n");
        new Git(gitDirectory)
            .run("config", "--file", module + "/config", "core.worktree", folder.toString());
        relinkSubmodules(module, folder);
      }
    }
  }
}
