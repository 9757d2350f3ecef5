package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The variations that some cases want of one gate step, which only one scenario provides. */
final class StepVariations {
  private final Session session;
  private final List<ScenarioObserver> scenarios = new ArrayList<>();
  private final Set<ScenarioRule> rules = EnumSet.noneOf(ScenarioRule.class);
  private final Observed<VariationObservations> seen = new Observed<>();
  private boolean observed;

  StepVariations(Session session) {
    this.session = session;
  }

  Session session() {
    return session;
  }

  /** Offer it a scenario, which is used unless an earlier one has served. */
  void offer(ScenarioObserver scenario) {
    scenarios.add(scenario);
    scenario.add(this);
  }

  void want(ScenarioRule rule) {
    rules.add(rule);
    seen.want();
    scenarios.forEach(scenario -> scenario.seen().want());
  }

  void observe(
      ProviderObservations step, ScenarioTree tree, WorktreeCalls calls, boolean firesOnlyLast) {
    SeenFinding finding = observed ? null : VariationObserver.findingToVary(step).orElse(null);
    if (finding != null) {
      observed = true;
      VariationObservations blank = new VariationObservations(step, finding);
      seen.observe(
          () -> new VariationObserver(blank, session, tree, calls, rules).observe(firesOnlyLast));
    }
  }

  VariationObservations seen() {
    if (!observed) {
      // A scenario that could not be tried has the better reason.
      scenarios.forEach(scenario -> scenario.seen().get());
      throw Halt.skip(
          "Not tried: in no scenario did the step report an expected finding on a line that the scenario wrote.");
    }
    return seen.get();
  }
}
