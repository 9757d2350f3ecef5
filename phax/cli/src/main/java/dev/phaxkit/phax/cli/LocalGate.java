package dev.phaxkit.phax.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.AcceptanceHistory;
import dev.phaxkit.core.gate.GateBase;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.gate.guard.Guard;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanFault;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.tree.FileChange;
import dev.phaxkit.core.tree.FileChanges;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.lint.AcceptanceCheck;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/** One attempt at the gate in the current working tree, set up from {@code phax gate}'s options. */
final class LocalGate {

  private final ParseResult arguments;
  private final Workspace workspace;
  private final Terminal terminal;
  private final @Nullable Plan plan;
  private final Config config;
  private final GateBase commits;
  private final Optional<String> base;

  LocalGate(ParseResult arguments, Invocation session) {
    this.arguments = arguments;
    workspace = session.workspace();
    terminal = session.terminal();
    Config loaded = session.config();
    if (loaded.gateProfiles().isEmpty()) {
      throw refusal("there is no step to run: add \"gateProfiles\" to phax.json");
    }
    plan =
        option(arguments, "--plan")
            .map(name -> PlanReader.load(workspace.directory().resolve(name), name))
            .orElse(null);
    Optional<String> planned = plan == null ? Optional.empty() : plan.gateProfile();
    config =
        option(arguments, "--profile")
            .or(() -> planned)
            .map(loaded::withGateProfile)
            .orElse(loaded);
    commits = new GateBase(workspace.git());
    base = option(arguments, "--base").map(commits::mergeBase).or(commits::head);
  }

  GateResult run() throws IOException {
    GateRunner gate =
        new GateRunner(config, workspace.root())
            .stepLimit(LimitOptions.read(arguments).stepLimit());
    Optional<AcceptanceRequest> acceptance =
        plan == null ? Optional.empty() : acceptance(plan, phase(plan));
    acceptance.ifPresent(gate::acceptance);
    // Only a step that is told the base needs a commit, so other gates work in a new repository.
    boolean told = config.gateSteps().stream().anyMatch(GateStep::getsGateRequest);
    GateRequest request = request(told);
    if (plan != null && !arguments.hasMatchedOption("--profile")) {
      plan.faults(PlanFault.Kind.UNREAD_GATE_PROFILE)
          .forEach(fault -> terminal.warn(fault.toString()));
    }
    ConfigWarnings.beforeGate(config, terminal);
    GateResult result = gate.run(request);
    if (base.isPresent()) {
      nameChangedChecks(base.get());
    }
    return result;
  }

  private GateRequest request(boolean told) throws IOException {
    String commit = told ? requireBase() : base.orElse("HEAD");
    if (plan != null) {
      return plan.gateRequest(phase(plan), commit);
    }
    PlannedPhase only = new PlannedPhase("phase-01", told ? changedSince(commit) : List.of());
    return new GateRequest(only.id(), commit, true, List.of(only));
  }

  private Optional<AcceptanceRequest> acceptance(Plan plan, Phase phase) {
    boolean skipped = arguments.hasMatchedOption("--skip-acceptance");
    List<String> errors =
        AcceptanceCheck.check(plan, List.of(phase), config).stream()
            .map(error -> (error.phase() == null ? "" : error.phase() + ": ") + error.message())
            .toList();
    if (!skipped && !errors.isEmpty()) {
      throw new PhaxException(
          ExitCode.PREFLIGHT, "phax gate: " + errors.get(0), errors.subList(1, errors.size()));
    }
    AcceptancePair pair = plan.acceptanceAt(phase.id()).filter(found -> !skipped).orElse(null);
    if (pair != null && pair.passingPhase().equals(phase.id())) {
      return Optional.of(passed(pair, plan.phase(pair.writingPhase()).orElseThrow()));
    }
    if (arguments.hasMatchedOption("--acceptance-commit")) {
      throw refusal(
          "--acceptance-commit has no use, since "
              + phase.id()
              + " is not asked to pass acceptance tests");
    }
    return pair == null ? Optional.empty() : Optional.of(pair.authored(requireBase()));
  }

  private AcceptanceRequest passed(AcceptancePair pair, Phase writing) {
    AcceptanceHistory history = new AcceptanceHistory(workspace.git(), pair);
    Optional<String> given = option(arguments, "--acceptance-commit");
    if (given.isPresent()) {
      return history.passed(commits.commit("--acceptance-commit", given.get()));
    }
    requireBase();
    String commit = history.writingCommit(writing.commitSubject());
    terminal.printError(
        "Taking "
            + commit
            + " as the commit of "
            + writing.id()
            + "; --acceptance-commit names another.\n");
    return history.passed(commit);
  }

  // Warnings only: these may be a person's changes, which a run allows too.
  private void nameChangedChecks(String commit) throws IOException {
    boolean judgesABranch = plan != null || arguments.hasMatchedOption("--base");
    ProtectedPaths paths = ProtectedPaths.of(config);
    if (!judgesABranch && paths.isEmpty()) {
      return;
    }
    List<FileChange> changes =
        FileChanges.since(TreeScan.ofCheckout(workspace.root(), paths), commit, Guard::readsTextOf);
    List<String> lines =
        Guard.of(config, Optional.ofNullable(plan).map(this::phase))
            .judge(changes, FileChanges.reader(workspace.root()))
            .stream()
            .filter(change -> judgesABranch || change.kind() == CheckChange.Kind.PROTECTED_PATH)
            .map(
                change ->
                    "- "
                        + change.text()
                        + (change.fails() ? " (from an agent, this would fail the gate)" : ""))
            .toList();
    if (!lines.isEmpty()) {
      terminal.warn(Text.count(lines.size(), "change") + " to the project's checks:", lines);
    }
  }

  private List<String> changedSince(String commit) throws IOException {
    return List.copyOf(
        TreeScan.ofCheckout(workspace.root(), WatchedPaths.NONE).since(commit).keySet());
  }

  private Phase phase(Plan plan) {
    String id = arguments.matchedOptionValue("--phase", "");
    return plan.phase(id)
        .orElseThrow(
            () ->
                refusal(
                    arguments.matchedOptionValue("--plan", "")
                        + " has no phase "
                        + Text.quote(id)
                        + ": it has "
                        + plan.phases().stream().map(Phase::id).collect(joining(", "))));
  }

  private String requireBase() {
    return base.orElseThrow(
        () ->
            new PhaxException(
                ExitCode.GIT_STATE,
                "phax gate: a gate request needs a commit as its base: make the first one"));
  }

  private static Optional<String> option(ParseResult arguments, String name) {
    return Optional.ofNullable(arguments.matchedOption(name))
        .map(found -> found.<String>getValue());
  }

  static PhaxException refusal(String why) {
    return new PhaxException(ExitCode.BAD_INPUT, "phax gate: " + why);
  }
}
