package dev.phaxkit.phax.run;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.core.tree.WorktreeOrigin;
import dev.phaxkit.phax.store.ChildJournal;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.phax.store.WorktreeLinks;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Open a run that an earlier phax left. The caller holds its lock. */
final class StoppedRun {
  private StoppedRun() {}

  /**
   * Read a run, with today's version of the config that it started from. This changes nothing.
   *
   * @param here the config where this command was called
   */
  static Run read(
      RunFolder folder, Workspace workspace, Config here, Progress progress, RunOptions options)
      throws IOException {
    RunState state = folder.load();
    Repository caller = new Repository(workspace.root());
    caller.requireIdentity();
    new WorktreeLinks(caller, folder).requireOwnerOf(state);
    WorktreeOrigin callers = ConfigFiles.origin(workspace);
    WorktreeOrigin origin = origin(state, caller, callers);
    Config config = origin.equals(callers) ? here : ConfigFiles.load(Workspace.of(origin));
    if (state.gateProfile != null && state.current().isPresent()) {
      config = config.withGateProfile(state.gateProfile);
    }
    Repository repository = new Repository(origin.checkout());
    return new Run(
        folder, state, folder.loadPlan(state), config, origin, repository, progress, options);
  }

  static PhaseState currentPhase(Run run) {
    return run.state()
        .current()
        .orElseThrow(
            () ->
                new PhaxException(
                    ExitCode.FAILURE,
                    "the run " + run.state().fullName() + " has finished, so no phase is stopped"));
  }

  static void endSurvivors(Run run) throws IOException {
    int survivors =
        ChildJournal.endSurvivors(run.folder().childrenFile())
            + run.folder().leftovers().end().size();
    if (survivors > 0) {
      run.progress()
          .warn(
              "ended "
                  + Text.count(survivors, "command")
                  + " that the killed run had left running");
    }
  }

  /** Make its worktrees usable again after a move, a kill or an upgrade of phax. */
  static void repair(Run run, PhaseState current) throws IOException {
    RunState state = run.state();
    new WorktreeLinks(run.repository(), run.folder()).repair();
    state.repository = run.repository().directory().toString();
    state.startedIn(run.origin());
    for (PhaseState phase : state.phases) {
      if (run.worktree(phase).isComplete()) {
        run.worktree(phase).record(run.origin());
      }
    }
    boolean killed = state.stopped == null;
    if (killed && current.base != null) {
      run.repository().removeStaleLock(state.branch(current.id));
      run.worktree(current).removeStaleLocks();
    }
    run.folder()
        .gitSettings(run.repository(), run.worktree(current).path())
        .restore(GitSettings.Undo.WHAT_NAMES_THE_WORKTREE, run.progress()::warn);
    if (state.version < RunState.VERSION) {
      new RunUpgrade(run, current).carryOut();
    }
    if (killed && current.step == PhaseStep.SETUP && run.worktree(current).isComplete()) {
      new PhaseTree(run, current).assumeSetupWasUnseen();
    }
    if (killed
        && current.setupDone < current.setup.size()
        && run.worktree(current).isComplete()
        && !run.folder().authors(current.id).isHandedOver()) {
      new PhaseTree(run, current).recordKilledSetup();
    }
    run.save();
  }

  /**
   * Repair it, and take the stopped phase back from the person who has had it since the stop.
   *
   * @param accepts whether that person accepts the changes to checks that the stop listed
   */
  static void takeBack(Run run, PhaseState current, boolean accepts) throws IOException {
    repair(run, current);
    if (current.base == null || !run.worktree(current).isComplete()) {
      return;
    }
    PhaseGuard guard = new PhaseGuard(run, current, new PhaseTree(run, current));
    // A fix turn would have the agent undo these, and they may be a person's work.
    if (!guard.takeBack(accepts)) {
      List<String> details = new ArrayList<>();
      guard.failing().forEach(change -> details.add("- " + change.text()));
      details.addAll(guard.advice());
      details.add("Without --accept, the next resume asks the agent to undo them.");
      throw new RunDriver(run)
          .stop(
              new PhaxException(
                  ExitCode.GATE,
                  current.id
                      + ": checks have changed, and phax was killed, so it cannot tell whether you or the agent changed them",
                  details));
    }
  }

  /** Refuse {@code --accept} after a stop that listed nothing to accept. */
  static void requireListedChanges(PhaseState phase) {
    if (phase.checkChanges.stream().noneMatch(CheckChange::fails)) {
      throw new PhaxException(
          ExitCode.FAILURE,
          "the stop at "
              + phase.id
              + " listed no change to a check, so --accept has nothing to accept");
    }
  }

  /** Refuse {@code --skip-acceptance} for a phase that would not ask that provider anyway. */
  static void requireAcceptanceRole(Plan plan, PhaseState phase) {
    if (plan.acceptanceAt(phase.id).isEmpty()) {
      throw new PhaxException(
          ExitCode.FAILURE,
          phase.id
              + " neither writes nor passes acceptance tests, so --skip-acceptance has nothing to skip");
    }
  }

  // The checkout that started the run, unless that is gone or has moved. Then it is the caller's.
  private static WorktreeOrigin origin(RunState state, Repository caller, WorktreeOrigin here)
      throws IOException {
    if (state.checkout == null) {
      return here;
    }
    Path recorded = Path.of(state.checkout);
    boolean stillThere = caller.isAt(state.repository) && Files.exists(recorded.resolve(".git"));
    Path checkout = stillThere ? recorded : here.checkout();
    Path folder = checkout.resolve(state.configFolder);
    // A home that is gone has moved, and the run with it.
    Optional<Path> home =
        Optional.ofNullable(state.phaxHome)
            .map(Path::of)
            .flatMap(path -> Files.isDirectory(path) ? Optional.of(path) : here.phaxHome());
    return Files.isDirectory(folder) ? new WorktreeOrigin(checkout, folder, home) : here;
  }
}
