package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioObservations.GateAttempt;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.StepResult;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Does all the I/O of one scenario: each provider's calls in turn, and then the whole gate. */
final class ScenarioObserver {
  private final ScenarioProviders providers;
  private final List<Session> beforeSetup;
  private final Observed<ScenarioObservations> seen = new Observed<>();
  private final Set<ScenarioRule> rules = EnumSet.noneOf(ScenarioRule.class);
  private final Map<Session, SeenAnswer> early = new HashMap<>();
  private final Map<Session, ProviderObserver> observers = new LinkedHashMap<>();
  private final List<StepVariations> variations = new ArrayList<>();
  private boolean hasOwnCase;
  private boolean logStepHasRun;
  private int oldFindings;

  /** Prepare it. Some steps are given the change before setup too. */
  ScenarioObserver(ScenarioProviders providers, List<Session> beforeSetup) {
    this.providers = providers;
    this.beforeSetup = beforeSetup;
  }

  ScenarioProviders providers() {
    return providers;
  }

  Observed<ScenarioObservations> seen() {
    return seen;
  }

  void want(ScenarioRule rule) {
    seen.want();
    rules.add(rule);
    hasOwnCase = true;
  }

  void add(StepVariations ofStep) {
    variations.add(ofStep);
  }

  void wantAnswersOf(Session session) {
    seen.want();
    rules.addAll(List.of(ScenarioRule.PARTS, ScenarioRule.BRIEF_REQUESTS));
    // If none of its own cases runs, it falls to that provider's checks to say that it is faulty.
    session.readAlso(
        () -> {
          if (!hasOwnCase) {
            seen.get();
          }
        });
  }

  void observeBeforeSetup(Rehearsal rehearsal) {
    if (rules.contains(ScenarioRule.BEFORE_SETUP)) {
      rehearsal.tree().withoutTraces(() -> callBeforeSetup(rehearsal));
    }
  }

  private void callBeforeSetup(Rehearsal rehearsal) {
    WorktreeCalls calls = new WorktreeCalls(rehearsal);
    try {
      ScenarioTree tree = new ScenarioTree(providers.scenario(), rehearsal.tree());
      for (Session step : beforeSetup) {
        early.put(step, tree.withChange(() -> calls.probe(step, tree.requestFor(step))));
      }
    } catch (CannotTestException notYet) {
      // The scenario may need a file that setup makes. If it is faulty, it is so after setup too.
    }
  }

  /**
   * Observe what the wanted rules need. With none, a provider gets only the scenario's own call.
   */
  ScenarioObservations observe(WorktreeCalls calls) {
    ScenarioTree tree = new ScenarioTree(providers.scenario(), calls.rehearsal().tree());
    Gate gate = providers.gate(tree.scenario());
    for (Session session : providers.sessions()) {
      ProviderObserver observer = new ProviderObserver(session, tree, calls);
      Optional.ofNullable(early.get(session))
          .ifPresent(answer -> observer.seen().add(ScenarioCall.BEFORE_SETUP, answer));
      observer.observe(rules);
      observers.put(session, observer);
    }
    Optional<Answer<List<String>>> scopes = askScopes(gate, tree, calls);
    ScenarioObservations all =
        new ScenarioObservations(
            tree.scenario(),
            observers.values().stream().map(ProviderObserver::seen).toList(),
            scopes,
            providers.notIn(gate),
            rules.contains(ScenarioRule.VERDICT)
                ? Optional.of(attempt(gate, scopes, tree, calls.rehearsal()))
                : Optional.empty());
    if (all.providers().stream()
        .noneMatch(each -> each.isStopped() || each.withChange().timedOut())) {
      observers
          .values()
          .forEach(observer -> observer.observeMissing(missing(observer.seen(), all)));
    }
    // These come last, since they leave other contents in a step's cache.
    for (StepVariations each : variations) {
      ProviderObservations step = requireNonNull(observers.get(each.session())).seen();
      each.observe(step, tree, calls, providers.firesOnlyLast(each.session()));
    }
    return all;
  }

  private List<Expectation> missing(ProviderObservations provider, ScenarioObservations all) {
    if (provider.subject().hook() == Hook.BRIEF && rules.contains(ScenarioRule.BRIEF)) {
      return BriefVerdicts.missing(provider, providers.isForBriefAlone());
    }
    boolean judged = rules.contains(ScenarioRule.FINDINGS) && providers.leftOutSteps().isEmpty();
    return judged && provider.subject().isInGate() ? GateVerdicts.missing(all) : List.of();
  }

  /** The gate asks the scope provider whether or not it is being checked. */
  private Optional<Answer<List<String>>> askScopes(
      Gate gate, ScenarioTree tree, WorktreeCalls calls) {
    Session session = providers.scopeProvider().orElse(null);
    boolean needed =
        (rules.contains(ScenarioRule.VERDICT) && gate.asksScopes())
            || tree.scenario().expectations().stream().anyMatch(each -> each.pending() != null);
    if (session == null || !needed) {
      return Optional.empty();
    }
    SeenAnswer answer =
        observers.containsKey(session)
            ? observers.get(session).seen().withChange()
            : tree.withChange(() -> calls.probe(session, tree.requestFor(session)));
    return Optional.of(
        answer.isAnswered()
            ? new Answer.Given<>(answer.call().as(ScopesFormat.ANSWER))
            : new Answer.Failed<>(answer.whyUnanswered()));
  }

  /** Have core judge the gate, as far as the first step that this check leaves out. */
  private GateAttempt attempt(
      Gate whole, Optional<Answer<List<String>>> scopes, ScenarioTree tree, Rehearsal rehearsal) {
    List<GateStep> steps =
        whole.steps().stream()
            .takeWhile(step -> isLog(step) || providers.checkedAs(step).isPresent())
            .toList();
    Function<GateStep, Outcome> outcomes = step -> outcomeOf(step, tree, rehearsal);
    Gate gate = new Gate(steps, whole.lastPhase());
    GateResult result =
        tree.withChange(() -> gate.judge(scopes.filter(asked -> whole.asksScopes()), outcomes));
    GateStep failed =
        result.status() == StepResult.Status.FAILED ? steps.get(result.steps().size() - 1) : null;
    return new GateAttempt(
        result,
        !result.passed() || steps.equals(whole.steps()),
        oldFindings,
        failed != null
            && isLog(failed)
            && !tree.withoutChange(() -> outcomes.apply(failed)).succeeded());
  }

  private Outcome outcomeOf(GateStep step, ScenarioTree tree, Rehearsal rehearsal) {
    if (isLog(step)) {
      logStepHasRun = true;
      return rehearsal.runLogStep(step, tree.gateRequest(), providers.dialect());
    }
    ProviderObserver observer =
        requireNonNull(observers.get(providers.checkedAs(step).orElseThrow()));
    // A step may read what a log step has just built, so its earlier answer no longer serves.
    SeenAnswer earlier = observer.seen().withChange();
    SeenAnswer answer = logStepHasRun && !earlier.timedOut() ? observer.probe() : earlier;
    List<SeenFinding> drawn = observer.seen().drawnIn(answer);
    oldFindings += answer.findings().size() - drawn.size();
    return answer.outcomeWithOnly(drawn);
  }

  private static boolean isLog(GateStep step) {
    return step.output() == GateStep.Output.LOG;
  }
}
