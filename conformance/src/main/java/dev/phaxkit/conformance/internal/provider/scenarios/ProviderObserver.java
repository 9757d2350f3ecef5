package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalTree;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Makes one provider's calls in one scenario. */
final class ProviderObserver {
  private final Session session;
  private final ScenarioTree tree;
  private final WorktreeCalls calls;
  private final ProviderObservations seen;

  ProviderObserver(Session session, ScenarioTree tree, WorktreeCalls calls) {
    this.session = session;
    this.tree = tree;
    this.calls = calls;
    this.seen = new ProviderObservations(session.subject(), tree.scenario());
  }

  ProviderObservations seen() {
    return seen;
  }

  /** Make the scenario's own call, and then those that some rules need. */
  void observe(Set<ScenarioRule> rules) {
    try {
      if (observeChange().isAnswered()) {
        observeMore(rules);
      }
    } catch (Halt halt) {
      seen.stoppedBy(halt);
    }
  }

  /** Show it the change in other ways, until it reports one of some findings that are missing. */
  void observeMissing(List<Expectation> missing) {
    if (missing.isEmpty() || MissedFindings.areRepeats(seen, missing)) {
      return;
    }
    seen.addLikelyMissing(calls.likelyMissing(session.subject(), seen.withChange()));
    List<String> files = tree.scenario().written().changedFiles();
    RehearsalTree git = calls.rehearsal().tree();
    Predicate<ScenarioCall> finds = call -> MissedFindings.areIn(call(call), seen, missing);
    tree.withChange(
        () ->
            git.withStaged(files, () -> finds.test(ScenarioCall.STAGED))
                || git.withCommitted(files, () -> finds.test(ScenarioCall.COMMITTED))
                || git.asMainCheckout(() -> finds.test(ScenarioCall.MAIN_CHECKOUT)));
  }

  /** Call it on the files as they are now, and keep nothing. */
  SeenAnswer probe() {
    return calls.probe(session, tree.requestFor(session));
  }

  private SeenAnswer observeChange() {
    Subject subject = session.subject();
    // The call without the change comes first, so that nothing of the change is in a cache by then.
    if (subject.isGateStep() || subject.hook() == Hook.BRIEF) {
      SeenAnswer before = tree.withoutChange(() -> call(ScenarioCall.WITHOUT_CHANGE));
      if (before.timedOut()) {
        return seen.add(ScenarioCall.WITH_CHANGE, before);
      }
    }
    SeenAnswer answer = tree.withChange(() -> call(ScenarioCall.WITH_CHANGE));
    if (!answer.isAnswered()) {
      seen.addLikelyMissing(calls.likelyMissing(subject, answer));
      if (!subject.reportsFindings()) {
        tree.withoutChange(() -> call(ScenarioCall.WITHOUT_CHANGE));
      }
    }
    return answer;
  }

  private void observeMore(Set<ScenarioRule> rules) {
    Hook hook = session.subject().hook();
    List<String> parts = List.copyOf(tree.scenario().written().parts().keySet());
    if (rules.contains(ScenarioRule.PARTS) && hook == Hook.ARCHITECTURE && !parts.isEmpty()) {
      withChange(ScenarioCall.PARTS, session.requests().at(PlanPosition.of(parts)));
    }
    Request request = tree.requestFor(session);
    if (rules.contains(ScenarioRule.SECOND_CALL) && !seen.drawn().isEmpty()) {
      SeenAnswer second = withChange(ScenarioCall.OTHER_LOCALE, request.inOtherLocale());
      if (!second.hasSameFindingsAs(seen.withChange())) {
        withChange(ScenarioCall.AGAIN, request);
      }
    }
    Set<String> files = seen.drawnOnLines().stream().map(SeenFinding::file).collect(toSet());
    if (rules.contains(ScenarioRule.MOVED_LINES) && hook != Hook.DIAGNOSTICS && !files.isEmpty()) {
      tree.withLinesMoved(files, () -> call(ScenarioCall.LINES_MOVED));
    }
    String file = StabilityVerdicts.fileToCopy(seen).orElse(null);
    if (rules.contains(ScenarioRule.OTHER_FINDINGS) && hook == Hook.GATE_REPORT && file != null) {
      tree.withCopy(file, StabilityVerdicts.copyOf(file), () -> call(ScenarioCall.WITH_COPY));
    }
    if (hook == Hook.BRIEF && !BriefVerdicts.located(seen).isEmpty()) {
      observeBrief(rules);
    }
    if (rules.contains(ScenarioRule.REMOVED) && StabilityVerdicts.canBeUndone(seen)) {
      tree.withoutChange(() -> call(ScenarioCall.UNDONE));
    }
  }

  private void observeBrief(Set<ScenarioRule> rules) {
    if (rules.contains(ScenarioRule.SIBLING)) {
      withChange(ScenarioCall.SIBLINGS, tree.briefRequest(BriefVerdicts.siblings(seen)));
    }
    if (rules.contains(ScenarioRule.BRIEF_REQUESTS)) {
      BriefRequest folders = new BriefRequest(null, BriefVerdicts.folders(seen));
      withChange(ScenarioCall.FOLDERS, Request.of(BriefFormat.REQUEST.write(folders)));
      if (!BriefVerdicts.planned(seen).isEmpty()) {
        withChange(ScenarioCall.PHASE_FILES, tree.briefRequest(List.of()));
      }
    }
  }

  private SeenAnswer withChange(ScenarioCall call, Request request) {
    return tree.withChange(() -> call(call, request));
  }

  private SeenAnswer call(ScenarioCall call) {
    return call(call, tree.requestFor(session));
  }

  private SeenAnswer call(ScenarioCall call, Request request) {
    return seen.add(call, calls.call(session, request, call.isEvidence()));
  }
}
