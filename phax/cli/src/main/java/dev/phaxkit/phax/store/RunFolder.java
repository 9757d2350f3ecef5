package dev.phaxkit.phax.store;

import dev.phaxkit.core.StoredJson;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.process.Leftovers;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Everything that one run keeps on disk. */
public record RunFolder(Path path) {
  private static final String SAVED = "ignored";

  public Path stateFile() {
    return path.resolve("run.json");
  }

  public Path planFile() {
    return path.resolve("plan.md");
  }

  public Path reviewFile() {
    return path.resolve("review-handoff.md");
  }

  public Path lockFile() {
    return path.resolve("lock");
  }

  public Path childrenFile() {
    return path.resolve("children");
  }

  public List<Path> existingWorktrees() throws IOException {
    return Disk.list(path.resolve("worktrees")).stream().filter(Files::isDirectory).toList();
  }

  public Path worktree(String phaseId) {
    return path.resolve("worktrees").resolve(phaseId);
  }

  /** Return where the finished branch is checked out for its proof. */
  public Path freshCheckout(String phaseId) {
    return path.resolve("fresh").resolve(phaseId);
  }

  /** Return the finder of what its agents have left running. */
  public Leftovers leftovers() {
    return new Leftovers(path.toString());
  }

  public Path logs(String phaseId) {
    return path.resolve(phaseId);
  }

  public Authors authors(String phaseId) {
    return new Authors(logs(phaseId).resolve("byproducts.json"));
  }

  /** Return the keeper of the git settings that one of its worktrees shares with the user. */
  public GitSettings gitSettings(Repository repository, Path worktree) {
    return new GitSettings(
        repository.directory(),
        worktree,
        path.resolve("git-settings-" + path.relativize(worktree).toString().replace('/', '-')));
  }

  public Path handoff(String phaseId) {
    return logs(phaseId).resolve("handoff.md");
  }

  public String name() {
    return path.getFileName().toString();
  }

  public RunState load() {
    return StoredJson.read(stateFile(), RunState.VERSION, RunState::read);
  }

  public Plan loadPlan(RunState state) {
    Plan plan = PlanReader.load(planFile(), planFile().toString());
    if (!plan.phases().stream()
        .map(Phase::id)
        .toList()
        .equals(state.phases.stream().map(phase -> phase.id).toList())) {
      throw StoredJson.damaged(planFile(), "its phases are not the run's");
    }
    return plan;
  }

  public void save(RunState state) {
    try {
      StoredJson.write(stateFile(), RunState.VERSION, state.write());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Return the number of a phase's latest attempt of a kind, or 0 if there has been none. */
  public int attempts(String phaseId, String kind) throws IOException {
    return Disk.list(logs(phaseId)).stream()
        .map(entry -> entry.getFileName().toString())
        .filter(name -> name.matches(kind + "-\\d{1,9}"))
        .mapToInt(name -> Integer.parseInt(name.substring(kind.length() + 1)))
        .max()
        .orElse(0);
  }

  /** Create a folder such as {@code phase-01/gate-03}, numbered after all that came before it. */
  public Path newAttempt(String phaseId, String kind) throws IOException {
    return Files.createDirectories(attempt(phaseId, kind, attempts(phaseId, kind) + 1));
  }

  public Optional<Path> latestAttempt(String phaseId, String kind) throws IOException {
    return Optional.of(attempt(phaseId, kind, attempts(phaseId, kind))).filter(Files::isDirectory);
  }

  /** Create a folder for the ignored files that a reset takes out of a phase's worktree. */
  public Path newSavedFolder(String phaseId) throws IOException {
    return newAttempt(phaseId, SAVED);
  }

  /** List those folders, of every phase. */
  public List<Path> savedFolders() throws IOException {
    List<Path> folders = new ArrayList<>();
    for (Path phase : Disk.list(path)) {
      Disk.list(phase).stream()
          .filter(entry -> entry.getFileName().toString().startsWith(SAVED + "-"))
          .forEach(folders::add);
    }
    return folders;
  }

  private Path attempt(String phaseId, String kind, int number) {
    return logs(phaseId).resolve(String.format(Locale.ROOT, "%s-%02d", kind, number));
  }
}
