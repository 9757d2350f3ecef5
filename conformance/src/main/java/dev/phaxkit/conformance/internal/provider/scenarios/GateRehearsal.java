package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.phax.facade.PhaxCheckout;
import java.util.List;
import java.util.Set;

/** Rehearses a config that has no provider: its setup, and then its plain gate steps. */
public final class GateRehearsal implements AutoCloseable {
  private final PhaxCheckout checkout;
  private final Rehearsal rehearsal;

  public GateRehearsal(CheckedRepository repository) {
    this.checkout = repository.workspace();
    this.rehearsal = new Rehearsal(repository, List.of(), lastCommit -> Set.of());
  }

  /** Tell whether a config has plain gate steps, and no provider. */
  public static boolean isAllThereIs(PhaxCheckout checkout) {
    return Subjects.inConfig(checkout).isEmpty() && !checkout.plainGateSteps().isEmpty();
  }

  public List<Case> cases() {
    Case gate =
        ScenarioRule.REHEARSAL.caseFor(
            "gate", () -> rehearsal.namingChangedRepositories(runGate()));
    return checkout.setupCommands().isEmpty()
        ? List.of(gate)
        : List.of(ScenarioRule.SETUP.caseFor("", rehearsal::setupVerdict), gate);
  }

  private Verdict runGate() {
    rehearsal.ready();
    Verdict verdict = rehearsal.runAll("gate", checkout.plainGateSteps(), ScenarioRule.REHEARSAL);
    return verdict.isFinding()
        ? verdict.withFix(
            "If phax gate passes in your checkout, the step needs a file that git ignores. Commit it, or have commands.setup make it.")
        : verdict;
  }

  @Override
  public void close() {
    rehearsal.close();
  }
}
