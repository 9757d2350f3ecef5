package dev.phaxkit.phax.run;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Everything that one run keeps on disk. */
record RunFolder(Path path) {
  Path stateFile() {
    return path.resolve("run.json");
  }

  Path planFile() {
    return path.resolve("plan.md");
  }

  Path lockFile() {
    return path.resolve("lock");
  }

  Path childrenFile() {
    return path.resolve("children");
  }

  List<Path> existingWorktrees() throws IOException {
    return Disk.list(path.resolve("worktrees")).stream().filter(Files::isDirectory).toList();
  }

  Path worktree(String phaseId) {
    return path.resolve("worktrees").resolve(phaseId);
  }

  Path logs(String phaseId) {
    return path.resolve(phaseId);
  }

  Path byproducts(String phaseId) {
    return logs(phaseId).resolve("byproducts.json");
  }

  Path handoff(String phaseId) {
    return logs(phaseId).resolve("handoff.md");
  }

  String name() {
    return path.getFileName().toString();
  }

  RunState load() {
    try {
      return RunState.decode(Files.readAllBytes(stateFile()), stateFile());
    } catch (IOException e) {
      throw RunState.damaged(stateFile(), "cannot read " + UserFiles.describe(e));
    }
  }

  Plan loadPlan(RunState state) {
    Plan plan = PlanReader.load(planFile(), planFile().toString());
    if (!plan.phases().stream()
        .map(Phase::id)
        .toList()
        .equals(state.phases.stream().map(phase -> phase.id).toList())) {
      throw RunState.damaged(planFile(), "its phases are not the run's");
    }
    return plan;
  }

  void save(RunState state) {
    try {
      Disk.replace(stateFile(), state.encode());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Return the number of a phase's latest attempt of a kind, or 0 if there has been none. */
  int attempts(String phaseId, String kind) throws IOException {
    return Disk.list(logs(phaseId)).stream()
        .map(entry -> entry.getFileName().toString())
        .filter(name -> name.matches(kind + "-\\d{1,9}"))
        .mapToInt(name -> Integer.parseInt(name.substring(kind.length() + 1)))
        .max()
        .orElse(0);
  }

  /** Create a folder such as {@code phase-01/gate-03}, numbered after all that came before it. */
  Path newAttempt(String phaseId, String kind) throws IOException {
    String name = String.format(Locale.ROOT, "%s-%02d", kind, attempts(phaseId, kind) + 1);
    return Files.createDirectories(logs(phaseId).resolve(name));
  }
}
