package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.provider.Answer;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * All that was seen of one scenario.
 *
 * @param scopes what the scope provider answered, if a step needed it
 * @param notInGate the steps that take part although phax would not run them in this phase
 * @param gate the attempt at the whole gate, if a case asks for its verdict
 */
record ScenarioObservations(
    ResolvedScenario scenario,
    List<ProviderObservations> providers,
    Optional<Answer<List<String>>> scopes,
    List<String> notInGate,
    Optional<GateAttempt> gate) {
  /**
   * Core's verdict on the change.
   *
   * @param complete false if it had to end before a step that the check leaves out
   * @param oldFindings how many findings were not counted, since the tree had them before
   * @param failsWithoutChange whether the failing step is a log step that fails anyway
   */
  record GateAttempt(
      GateResult result, boolean complete, int oldFindings, boolean failsWithoutChange) {}

  List<ProviderObservations> those(Predicate<Subject> wanted) {
    return providers.stream().filter(provider -> wanted.test(provider.subject())).toList();
  }
}
