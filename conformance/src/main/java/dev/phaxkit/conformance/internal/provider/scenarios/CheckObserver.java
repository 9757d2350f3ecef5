package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalFolder;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Does the I/O that a check's rehearsal and scenarios need, before any case runs. The order is
 * fixed: the calls before setup, setup, each provider's rehearsal, and then each scenario.
 */
final class CheckObserver {
  private final CheckedRepository repository;
  private final ScenarioFolder folder;
  final Observed<List<String>> setup = new Observed<>();
  final Observed<GateResult> plainGate = new Observed<>();
  final Map<Session, Observed<RehearsalObservations>> rehearsals = new LinkedHashMap<>();
  final List<ScenarioObserver> scenarios = new ArrayList<>();
  private List<String> changedRepositories = List.of();

  CheckObserver(CheckedRepository repository, ScenarioFolder folder) {
    this.repository = repository;
    this.folder = folder;
  }

  void observe() {
    Rehearsal.removeAbandoned(repository.workspace());
    // A setup command or a gate step may itself run the kit, which must not rehearse without end.
    if (!setup.isWanted() || RehearsalFolder.isWorktree(repository.root())) {
      return;
    }
    TreeFiles checkout = new TreeFiles(repository.root());
    try {
      changedRepositories =
          Rehearsal.of(
              repository.workspace(),
              folder.paths(),
              tree -> folder.changesMadeAlready(checkout, tree),
              this::observeIn);
    } catch (RuntimeException noWorktree) {
      observeAll(
          () -> {
            throw noWorktree;
          });
    }
  }

  private List<String> observeIn(Rehearsal rehearsal) {
    WorktreeCalls calls = new WorktreeCalls(rehearsal);
    observeAll(() -> calls);
    return rehearsal.changedRepositories();
  }

  private void observeAll(Supplier<WorktreeCalls> worktree) {
    Supplier<WorktreeCalls> ready =
        () -> {
          if (!setup.get().isEmpty()) {
            throw Halt.skip("Not tried: setup failed in the worktree. See rehearsal/setup.");
          }
          return worktree.get();
        };
    setup.observe(() -> setUp(worktree.get().rehearsal()));
    plainGate.observe(() -> runPlainGate(ready.get().rehearsal()));
    rehearsals.forEach(
        (session, seen) -> seen.observe(() -> RehearsalObservations.of(session, ready.get())));
    scenarios.forEach(scenario -> scenario.seen().observe(() -> scenario.observe(ready.get())));
  }

  /** Name the submodules and nested repositories whose changes were not tried, if there are any. */
  String remarkOnRepositories() {
    return changedRepositories.isEmpty()
        ? ""
        : "Changes inside another repository are not copied into the worktree: "
            + Text.firstFew(changedRepositories, 5);
  }

  private List<String> setUp(Rehearsal opened) {
    scenarios.forEach(scenario -> scenario.observeBeforeSetup(opened));
    return opened.setUp(repository.firstPhase().plan());
  }

  /** Run a gate that has only log steps, as a plan's last phase would. */
  private GateResult runPlainGate(Rehearsal opened) {
    List<PlannedPhase> plan = repository.firstPhase().plan();
    GateRequest last =
        new GateRequest(PlanPosition.id(plan.size() - 1), opened.tree().base(), true, plan);
    return Gate.of(ConfigFiles.load(repository.workspace()), true)
        .judge(Optional.empty(), step -> opened.runLogStep(step, last, Dialect.THIS_PHAX));
  }
}
