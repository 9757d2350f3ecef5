package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.phax.Progress;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.plan.Phase;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.phax.plan.PlanReader;
import dev.phaxkit.phax.workspace.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Start and resume runs. */
public final class Runner {
  private final Workspace workspace;
  private final Config config;
  private final Progress progress;

  public Runner(Workspace workspace, Config config, Progress progress) {
    this.workspace = workspace;
    this.config = config;
    this.progress = progress;
  }

  public void preview(String planName) {
    Preflight.requireRunnable(config);
    RunRenderer.preview(load(planName), config).forEach(progress::line);
  }

  public void start(String planName, boolean allowDirty) throws IOException {
    Preflight.requireRunnable(config);
    Plan plan = load(planName);
    Preflight.requireApproved(plan, planName);
    RunRepository repository = repository();
    String head = repository.head();
    if (!allowDirty) {
      repository.requireClean();
    }
    List<String> branches = repository.phaxBranches();
    RunStore store = new RunStore(config);
    Preflight.check(plan, plan.phases(), config, workspace.root(), progress);

    String project = config.name().orElseThrow();
    String slug = Slugs.of(plan.title(), "plan");
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    List<PhaseState> phases =
        plan.phases().stream().map(phase -> new PhaseState(phase.id())).toList();
    Stream<RunState> candidates =
        Stream.iterate(1, n -> n + 1)
            .map(n -> n == 1 ? slug : slug + "-" + n)
            .filter(
                name ->
                    branches.stream()
                        .noneMatch(branch -> branch.startsWith(RunState.branchPrefix(name))))
            .map(
                name ->
                    new RunState(
                        project, name, repository.directory().toString(), head, now, phases));
    RunStore.Created created = store.create(candidates.iterator(), plan.text().getBytes(UTF_8));
    RunLock lock = created.lock();
    try (lock) {
      announce(created.state());
      new Run(created.folder(), created.state(), plan, config, repository, progress).finish();
    }
  }

  public void previewResume(String name) throws IOException {
    RunState state = new RunStore(config).find(name, config.name()).load();
    announce(state);
    state
        .current()
        .map(phase -> RunRenderer.resumePreview(state, phase))
        .orElseGet(() -> RunRenderer.ending(state))
        .forEach(progress::line);
  }

  public void resume(String name) throws IOException {
    RunFolder folder = new RunStore(config).find(name, config.name());
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      RunState state = folder.load();
      RunRepository repository = repository();
      repository.requireOwnerOf(state);
      announce(state);
      Run run = new Run(folder, state, folder.loadPlan(state), config, repository, progress);
      Optional<PhaseState> current = state.current();
      if (current.isPresent()) {
        reenter(run, current.get());
      }
      run.finish();
    }
  }

  private void reenter(Run run, PhaseState current) throws IOException {
    int survivors = ChildJournal.endSurvivors(run.folder().childrenFile());
    if (survivors > 0) {
      progress.warn(
          "ended " + Text.count(survivors, "command") + " that the killed run had left running");
    }
    Preflight.requireRunnable(config);
    List<Phase> phases = run.plan().phases();
    List<Phase> left = phases.subList(run.state().phases.indexOf(current), phases.size());
    Preflight.check(run.plan(), left, config, workspace.root(), progress);
    run.repository().adopt(run.state(), run.folder().existingWorktrees());
    if (run.state().stopped == null && current.base != null) {
      run.worktree(current).removeStaleLocks();
    }
    run.state().stopped = null;
    run.save();
  }

  private RunRepository repository() {
    RunRepository repository = new RunRepository(workspace.root());
    repository.requireWorktreesWork();
    repository.requireIdentity();
    return repository;
  }

  private Plan load(String name) {
    return PlanReader.load(workspace.directory().resolve(name), name);
  }

  private void announce(RunState state) {
    progress.line("Run: " + state.fullName());
  }
}
