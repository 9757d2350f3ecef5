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
import org.jspecify.annotations.Nullable;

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
  private final Observed<WorktreeCalls> worktree = new Observed<>();
  private @Nullable Rehearsal rehearsal;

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
    try {
      worktree.want();
      worktree.observe(this::checkOut);
      setup.observe(this::setUp);
      plainGate.observe(this::runPlainGate);
      rehearsals.forEach(
          (session, seen) -> seen.observe(() -> RehearsalObservations.of(session, ready())));
      scenarios.forEach(scenario -> scenario.seen().observe(() -> scenario.observe(ready())));
    } finally {
      if (rehearsal != null) {
        rehearsal.close();
      }
    }
  }

  /** Name the submodules and nested repositories whose changes were not tried, if there are any. */
  String remarkOnRepositories() {
    List<String> names = worktree.get().rehearsal().changedRepositories();
    return names.isEmpty()
        ? ""
        : "Changes inside another repository are not copied into the worktree: "
            + Text.firstFew(names, 5);
  }

  private WorktreeCalls checkOut() {
    TreeFiles checkout = new TreeFiles(repository.root());
    rehearsal =
        new Rehearsal(
            repository.workspace(),
            folder.paths(),
            tree -> folder.changesMadeAlready(checkout, tree));
    return new WorktreeCalls(rehearsal);
  }

  private List<String> setUp() {
    Rehearsal opened = worktree.get().rehearsal();
    scenarios.forEach(scenario -> scenario.observeBeforeSetup(opened));
    return opened.setUp(repository.firstPhase().plan());
  }

  /** Run a gate that has only log steps, as a plan's last phase would. */
  private GateResult runPlainGate() {
    Rehearsal opened = ready().rehearsal();
    List<PlannedPhase> plan = repository.firstPhase().plan();
    GateRequest last =
        new GateRequest(PlanPosition.id(plan.size() - 1), opened.tree().base(), true, plan);
    return Gate.of(ConfigFiles.load(repository.workspace()), true)
        .judge(Optional.empty(), step -> opened.runLogStep(step, last, Dialect.THIS_PHAX));
  }

  private WorktreeCalls ready() {
    if (!setup.get().isEmpty()) {
      throw Halt.skip("Not tried: setup failed in the worktree. See rehearsal/setup.");
    }
    return worktree.get();
  }
}
