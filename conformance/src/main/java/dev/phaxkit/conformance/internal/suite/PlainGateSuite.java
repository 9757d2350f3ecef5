package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.Replay;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.scenarios.GateRehearsal;
import java.util.List;

/** The suite of {@code check --rehearse} for a config whose gate has only plain steps. */
public final class PlainGateSuite {
  private PlainGateSuite() {}

  public static Suite build(CheckedRepository repository, Policy policy) {
    GateRehearsal rehearsal = new GateRehearsal(repository);
    List<Case> cases =
        rehearsal.cases().stream()
            .map(test -> Replay.attach(test, List.of("check", "--rehearse"), List.of()))
            .toList();
    Suite suite =
        new Suite(
            "Rehearsal of the setup and the gate",
            cases,
            List.of(
                "The config declares no provider, so only its setup and its gate steps were run."),
            false,
            1,
            results -> Matrix.of(List.of()).table(),
            List::of,
            rehearsal::close);
    return policy.apply(suite, () -> cases);
  }
}
