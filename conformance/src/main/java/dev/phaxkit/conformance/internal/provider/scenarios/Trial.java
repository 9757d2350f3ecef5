package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** One provider's calls in one scenario. Each is made at most once, when a case first needs it. */
final class Trial {
  private final Scenario scenario;
  private final Session session;
  private final Rehearsal rehearsal;
  private final Supplier<Stage> stage;
  private final Once<SeenAnswer> before = new Once<>(this::callBefore);
  private final Once<SeenAnswer> first = new Once<>(this::callFirst);

  Trial(Scenario scenario, Session session, Rehearsal rehearsal, Supplier<Stage> stage) {
    this.scenario = scenario;
    this.session = session;
    this.rehearsal = rehearsal;
    this.stage = stage;
  }

  Session session() {
    return session;
  }

  Role role() {
    return Role.of(session.subject());
  }

  /** Tell whether its findings have ids, as all but a diagnostics step's do. */
  boolean givesIds() {
    return role() != Role.BYSTANDER && session.subject().hook() != Hook.DIAGNOSTICS;
  }

  String name() {
    return session.subject().name();
  }

  Stage stage() {
    return stage.get();
  }

  /** Return its answer at the start of the phase, before the change. */
  SeenAnswer before() {
    return before.get();
  }

  /** Return its first answer with the change made. */
  SeenAnswer first() {
    return first.get();
  }

  /** Return the findings that the change drew. An acceptance provider speaks of nothing else. */
  List<SeenFinding> fresh() {
    return role() == Role.ACCEPTANCE
        ? first().findings()
        : NewFindings.of(before().findings(), first().findings());
  }

  /** Return the findings that the change drew, and any old one that the scenario expects. */
  List<SeenFinding> drawn() {
    Set<SeenFinding> fresh = Set.copyOf(fresh());
    return first().findings().stream()
        .filter(
            finding ->
                fresh.contains(finding)
                    || stage().expectations().stream().anyMatch(each -> each.isMetBy(finding)))
        .toList();
  }

  FindingComparison compare() {
    List<SeenFinding> reported = first().findings();
    List<SeenFinding> fresh = fresh();
    Stage current = stage();
    return new FindingComparison(
        name(),
        current.expectations(),
        reported,
        fresh,
        current.files(),
        path -> current.files().contains(path) || current.tree().files().has(path));
  }

  /** Make the scenario's call on the files as they are now. */
  SeenAnswer call() {
    return call(request(stage()));
  }

  SeenAnswer call(Request request) {
    return rehearsal.call(session, request, true);
  }

  /** Make a call only to learn from it: no other check reads its answer. */
  SeenAnswer probe(Request request) {
    return rehearsal.call(session, request, false);
  }

  /** Build the scenario's request. The stage must be in one of its states. */
  Request request(Stage current) {
    return switch (role()) {
      case STEP ->
          session.requests().areSent()
              ? Request.of(GateFormat.REQUEST.write(current.gateRequest()))
              : Request.NONE;
      case ACCEPTANCE -> Request.of(AcceptanceFormat.REQUEST.write(acceptanceRequest(current)));
      case BRIEF -> BriefCases.request(current.gateRequest(), current.files());
      case BYSTANDER -> session.requests().at(current.position());
    };
  }

  private AcceptanceRequest acceptanceRequest(Stage current) {
    Scenario.Acceptance asked = requireNonNull(scenario.acceptance());
    GateRequest gate = current.gateRequest();
    if (!asked.passed()) {
      return new AcceptanceRequest.Authored(gate.phase(), gate.phase(), gate.base(), asked.files());
    }
    // The writing phase is the one before. In a plan's first phase there is none, so both move up.
    int passing = Math.max(2, current.position().current() + 1);
    return new AcceptanceRequest.Passed(
        phaseId(passing), phaseId(passing - 1), current.tree().base(), gate.base(), asked.files());
  }

  private static String phaseId(int number) {
    return String.format(Locale.ROOT, "phase-%02d", number);
  }

  private SeenAnswer callBefore() {
    return stage().withoutChange(this::call);
  }

  private SeenAnswer callFirst() {
    // The call without the change comes first, so that nothing of the change is in a cache by then.
    if (role() == Role.STEP || role() == Role.BRIEF) {
      if (before().call().outcome().ending() instanceof Ending.TimedOut) {
        return before();
      }
    }
    return stage().withChange(this::call);
  }
}
