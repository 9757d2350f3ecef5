package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.tree.Workspace;
import java.util.List;
import java.util.Set;

/** Rehearses a config that has no provider: its setup, and then its plain gate steps. */
public final class GateRehearsal implements AutoCloseable {
  private final Workspace checkout;
  private final Rehearsal rehearsal;

  public GateRehearsal(CheckedRepository repository) {
    this.checkout = repository.workspace();
    this.rehearsal = new Rehearsal(repository, List.of(), lastCommit -> Set.of());
  }

  /** Tell whether a config has plain gate steps, and no provider. */
  public static boolean isAllThereIs(Workspace checkout) {
    return Subjects.inConfig(checkout).isEmpty() && !plainSteps(checkout).isEmpty();
  }

  public List<Case> cases() {
    Case gate =
        ScenarioRule.REHEARSAL.caseFor(
            "gate", () -> rehearsal.namingChangedRepositories(runGate()));
    return ConfigFiles.load(checkout).setup().isEmpty()
        ? List.of(gate)
        : List.of(ScenarioRule.SETUP.caseFor("", rehearsal::setupVerdict), gate);
  }

  private Verdict runGate() {
    rehearsal.ready();
    Verdict verdict = rehearsal.runAll("gate", plainSteps(checkout), ScenarioRule.REHEARSAL);
    return verdict.isFinding()
        ? verdict.withFix(
            "If phax gate passes in your checkout, the step needs a file that git ignores. Commit it, or have commands.setup make it.")
        : verdict;
  }

  @Override
  public void close() {
    rehearsal.close();
  }

  /** Return the default profile's steps that take no request and are judged by their exit code. */
  private static List<Command> plainSteps(Workspace checkout) {
    return ConfigFiles.load(checkout).gateSteps().stream()
        .filter(step -> step.output() == GateStep.Output.LOG && !step.getsGateRequest())
        .map(GateStep::command)
        .toList();
  }
}
