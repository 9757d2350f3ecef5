package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.WorktreeOrigin;
import dev.phaxkit.phax.preflight.Preflight;
import dev.phaxkit.phax.review.Attention;
import dev.phaxkit.phax.review.RunEnding;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.ChildJournal;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunLock;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.phax.store.RunStore;
import dev.phaxkit.phax.store.Slugs;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that work on a run: start it, resume it, try its gate, and reset its phase. */
public final class Runner {
  private final Workspace workspace;
  private final Config config;
  private final Progress progress;
  private final RunOptions options;

  public Runner(Workspace workspace, Config config, Progress progress, RunOptions options) {
    this.options = options;
    this.workspace = workspace;
    this.config = config;
    this.progress = progress;
  }

  public void preview(String planName) {
    Preflight.requireRunnable(config);
    Plan plan = load(planName);
    Config chosen = configFor(plan);
    ConfigWarnings.reasonsNotToRun(chosen)
        .forEach(why -> progress.warn("run would refuse: " + why));
    ConfigWarnings.beforeRun(chosen, progress);
    RunRenderer.preview(plan, chosen).forEach(progress::line);
  }

  /**
   * Start a run.
   *
   * @param runName its name, in place of the one that the plan's title gives
   * @param hold the phases after whose commits it stops, where an empty list stands for all
   */
  public void start(
      String planName, Optional<String> runName, boolean allowDirty, Optional<List<String>> hold)
      throws IOException {
    Preflight.requireRunnable(config);
    Plan plan = load(planName);
    Config chosen = configFor(plan);
    ConfigWarnings.requireWholeCommands(chosen, chosen.gateProfile().stream().toList());
    List<String> held = hold.map(ids -> Preflight.heldPhases(plan, ids)).orElse(List.of());
    Preflight.requireApproved(plan, planName);
    Repository repository = new Repository(workspace.root());
    repository.requireIdentity();
    String head = repository.head();
    if (!allowDirty) {
      repository.requireClean();
    }
    List<String> branches = repository.phaxBranches();
    RunStore store = new RunStore(config);
    Preflight.check(plan, plan.phases(), chosen, workspace.root(), null, progress);
    Preflight.requirePrices(plan.phases(), options.maxCost());
    Preflight.requireRecordable(plan, config, workspace.root());

    WorktreeOrigin origin = ConfigFiles.origin(workspace);
    String startBranch = repository.currentBranch().orElse(null);
    String project = config.name().orElseThrow();
    String slug = Slugs.of(runName.orElse(plan.title()), "plan");
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    List<PhaseState> phases =
        plan.phases().stream().map(phase -> new PhaseState(phase.id())).toList();
    phases.forEach(phase -> phase.holds = held.contains(phase.id));
    Stream<RunState> candidates =
        Stream.iterate(1, n -> n + 1)
            .map(n -> n == 1 ? slug : slug + "-" + n)
            .filter(
                name ->
                    branches.stream()
                        .noneMatch(branch -> branch.startsWith(RunState.branchPrefix(name))))
            .map(
                name -> {
                  RunState state =
                      new RunState(
                          project, name, repository.directory().toString(), head, now, phases);
                  state.startedIn(origin);
                  state.startBranch = startBranch;
                  state.gateProfile = plan.gateProfile().orElse(null);
                  return state;
                });
    RunStore.Created created = store.create(candidates.iterator(), plan.text().getBytes(UTF_8));
    RunLock lock = created.lock();
    try (lock) {
      announce(created.state());
      new RunDriver(
              new Run(
                  created.folder(),
                  created.state(),
                  plan,
                  chosen,
                  origin,
                  repository,
                  progress,
                  options))
          .finish();
    }
  }

  public void previewResume(String name, boolean skipAcceptance) throws IOException {
    RunFolder folder = find(name);
    RunState state = folder.load();
    announce(state);
    if (skipAcceptance) {
      state.current().ifPresent(at -> StoppedRun.requireAcceptanceRole(folder.loadPlan(state), at));
    }
    state
        .current()
        .map(phase -> RunRenderer.resumePreview(state, phase))
        .orElseGet(() -> ending(folder, state))
        .forEach(progress::line);
  }

  private List<String> ending(RunFolder folder, RunState state) {
    Plan plan = folder.loadPlan(state);
    Git git = workspace.git();
    return RunEnding.lines(folder, state, plan, git, Attention.in(state, plan, git));
  }

  /**
   * Go on with a run.
   *
   * @param subject a commit subject for the stopped phase, in place of the plan's
   * @param accept whether to take the changes to checks that the stop listed
   */
  public void resume(String name, Optional<String> subject, boolean skipAcceptance, boolean accept)
      throws IOException {
    RunFolder folder = find(name);
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      Run run = StoppedRun.read(folder, workspace, config, progress, options);
      announce(run.state());
      PhaseState current = run.state().current().orElse(null);
      if (current != null) {
        if (skipAcceptance) {
          skipAcceptance(run, current);
        }
        if (accept) {
          StoppedRun.requireListedChanges(current);
        }
        StoppedRun.endSurvivors(run);
        Preflight.requireRunnable(run.config());
        Preflight.check(
            run.plan(),
            run.phasesFrom(current),
            run.config(),
            run.origin().checkout(),
            skipAcceptance ? current.id : null,
            progress);
        Preflight.requirePrices(run.phasesFrom(current), options.maxCost());
        StoppedRun.takeBack(run, current, accept);
        subject.ifPresent(text -> current.subject = text);
        run.state().stopped = null;
        run.save();
      }
      new RunDriver(run).finish();
    }
  }

  /** Run the stopped phase's gate in its worktree, with no agent. */
  public GateResult gate(String name, boolean skipAcceptance) throws IOException {
    RunFolder folder = find(name);
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      Run run = StoppedRun.read(folder, workspace, config, progress, options);
      PhaseState current = StoppedRun.currentPhase(run);
      String resume = run.state().resumeCommand();
      if (current.step == PhaseStep.WORKTREE || !run.worktree(current).exists()) {
        throw PhaxException.git(current.id + " has no worktree: make one with " + resume);
      }
      Preflight.requireRunnable(run.config());
      if (skipAcceptance) {
        skipAcceptance(run, current);
      }
      ConfigWarnings.beforeRun(run.config(), progress);
      StoppedRun.endSurvivors(run);
      StoppedRun.takeBack(run, current, false);
      PhaseGate.Attempt attempt;
      ChildJournal journal = ChildJournal.open(folder.childrenFile());
      Interruption.waitForThisThread();
      try (journal) {
        attempt = new PhaseRun(run, current).tryGate();
      } finally {
        new RunDriver(run).handOver();
        run.save();
      }
      if (!attempt.changedFiles().isEmpty()) {
        progress.warn(
            "files changed while the gate ran, so a resume runs it again: "
                + TreePaths.some(attempt.changedFiles()));
      }
      RunRenderer.setupHint(attempt.result()).ifPresent(progress::warn);
      progress.line("The attempt is in " + attempt.folder());
      progress.line(
          attempt.result().passed()
              ? "Go on with: " + resume
              : "The work is in " + run.worktree(current).path());
      return attempt.result();
    }
  }

  /** Start the stopped phase afresh or, unless confirmed, only say what that would do. */
  public void resetPhase(String name, boolean confirmed) throws IOException {
    RunFolder folder = find(name);
    RunLock lock = RunLock.take(folder.lockFile(), name);
    try (lock) {
      Run run = StoppedRun.read(folder, workspace, config, progress, options);
      PhaseState current = StoppedRun.currentPhase(run);
      announce(run.state());
      if (!confirmed) {
        PhaseReset.preview(run.state(), current).forEach(progress::line);
        return;
      }
      StoppedRun.endSurvivors(run);
      StoppedRun.repair(run, current);
      PhaseReset.carryOut(run, current);
      progress.line("Go on with: " + run.state().resumeCommand());
    }
  }

  /**
   * Make sure that what is changed in a stopped run's worktree from now on counts as a person's.
   * The caller holds its lock.
   */
  public void handOver(RunFolder folder) throws IOException {
    Run run = StoppedRun.read(folder, workspace, config, progress, options);
    PhaseState current = run.state().current().orElse(null);
    if (current != null) {
      StoppedRun.endSurvivors(run);
      StoppedRun.repair(run, current);
      if (!folder.authors(current.id).isHandedOver()) {
        new RunDriver(run).handOver();
        run.save();
      }
    }
  }

  private void skipAcceptance(Run run, PhaseState phase) {
    StoppedRun.requireAcceptanceRole(run.plan(), phase);
    phase.skipsAcceptance = true;
    progress.warn(phase.id + ": the acceptance provider is left out of its gate, as asked");
  }

  private Config configFor(Plan plan) {
    return plan.gateProfile().map(config::withGateProfile).orElse(config);
  }

  private RunFolder find(String name) throws IOException {
    return new RunStore(config).find(name, config.name());
  }

  private Plan load(String name) {
    return PlanReader.load(workspace.directory().resolve(name), name);
  }

  private void announce(RunState state) {
    progress.line("Run: " + state.fullName());
  }
}
