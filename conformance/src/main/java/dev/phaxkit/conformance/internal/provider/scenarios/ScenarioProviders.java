package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The providers and gate steps that one scenario is for, under one phax. It starts no process. */
final class ScenarioProviders {
  private final Scenario scenario;
  private final Config config;
  private final List<Subject> declared;
  private final List<Session> all;
  private final List<Session> sessions;

  /** The session that checks each of the config's steps, unless the check leaves it out. */
  private final Map<Subject, Session> checked = new HashMap<>();

  /** What the gate runs after the config's steps: acceptance, or a command that no step names. */
  private final Map<GateStep, Session> added = new LinkedHashMap<>();

  /**
   * Choose them.
   *
   * @param all the providers that are being checked, at least one
   * @param declared all the providers of the config
   */
  ScenarioProviders(Scenario scenario, List<Session> all, Config config, List<Subject> declared) {
    this.scenario = scenario;
    this.config = config;
    this.declared = declared;
    this.all = all;
    sessions =
        all.stream()
            .filter(session -> session.judge().readsAsThisPhax() && takesPart(session.subject()))
            .toList();
    sessions.stream().filter(session -> session.subject().isInGate()).forEach(this::place);
    requireKnownSteps();
  }

  Scenario scenario() {
    return scenario;
  }

  List<Session> sessions() {
    return sessions;
  }

  Dialect dialect() {
    return all.get(0).judge().dialect();
  }

  boolean has(Predicate<Subject> wanted) {
    return sessions.stream().map(Session::subject).anyMatch(wanted);
  }

  /** Return the rules that have a case in this scenario. */
  Set<ScenarioRule> rules() {
    boolean steps = has(Subject::isInGate);
    boolean gate = steps || (leftOutSteps().isEmpty() && everyStep().anyMatch(this::takesPart));
    boolean brief = has(each -> each.hook() == Hook.BRIEF) && !scenario.mayBeRefused();
    boolean finds = scenario.expectsFindings() && (steps || brief);
    Predicate<ScenarioRule> applies =
        rule ->
            switch (rule) {
              case FINDINGS -> steps;
              case VERDICT -> gate && scenario.verdict() != null;
              case BRIEF -> brief;
              case PARTS ->
                  !scenario.parts().isEmpty() && has(each -> each.hook() == Hook.ARCHITECTURE);
              case ANSWERS -> !sessions.isEmpty();
              case SECOND_CALL -> finds;
              case MOVED_LINES -> finds && has(Subject::givesIds);
              case OTHER_FINDINGS -> finds && has(each -> each.hook() == Hook.GATE_REPORT);
              case REMOVED -> finds && has(each -> each.hook() != Hook.ACCEPTANCE);
              case SIBLING, BRIEF_REQUESTS -> finds && brief;
              default -> false;
            };
    return Stream.of(ScenarioRule.values()).filter(applies).collect(toCollection(TreeSet::new));
  }

  /**
   * Return the gate that phax would run in the scenario's phase, less the steps that it is not for.
   */
  Gate gate(ResolvedScenario resolved) {
    Optional<String> profile = resolved.profile();
    if (profile.isPresent() && config.findGateProfile(profile.get()).isEmpty()) {
      String key = scenario.profile() == null ? "plan" : "profile";
      throw scenario.fault(key, config.unknownGateProfile(profile.get()));
    }
    Gate gate =
        Gate.of(profile.map(config::withGateProfile).orElse(config), resolved.position().isLast());
    return new Gate(
        Stream.concat(gate.steps().stream().filter(this::takesPart), added.keySet().stream())
            .toList(),
        gate.lastPhase());
  }

  Optional<Session> checkedAs(GateStep step) {
    return Optional.ofNullable(added.get(step)).or(() -> subjectOf(step).map(checked::get));
  }

  boolean firesOnlyLast(Session session) {
    return everyStep()
        .filter(step -> checkedAs(step).equals(Optional.of(session)))
        .map(GateStep::firing)
        .collect(toSet())
        .equals(Set.of(GateStep.Firing.TERMINAL));
  }

  /** Name the steps that take part although a gate does not run them. */
  List<String> notIn(Gate gate) {
    List<Session> others = new ArrayList<>(sessions);
    gate.steps().forEach(step -> checkedAs(step).ifPresent(others::remove));
    return others.stream()
        .map(Session::subject)
        .filter(Subject::isGateStep)
        .map(Subject::name)
        .toList();
  }

  /** Name the config's steps that the scenario is for and this check leaves out. */
  List<String> leftOutSteps() {
    return declared.stream()
        .filter(
            subject -> subject.isInGate() && takesPart(subject) && !checked.containsKey(subject))
        .map(Subject::name)
        .toList();
  }

  /** Tell whether the scenario is for the brief and no gate step, so nothing else can meet it. */
  boolean isForBriefAlone() {
    return !has(Subject::isInGate)
        && leftOutSteps().isEmpty()
        && (!scenario.steps().isEmpty() || !has(subject -> !subject.declared()));
  }

  /** Return the scope provider that is being checked, or else the config's. */
  Optional<Session> scopeProvider() {
    for (Session session : sessions) {
      if (session.subject().hook() == Hook.SCOPES) {
        return Optional.of(session);
      }
    }
    return declared.stream()
        .filter(subject -> subject.hook() == Hook.SCOPES)
        .map(subject -> new Caller(subject, all.get(0).repository(), null))
        .map(caller -> Subjects.session(caller, dialect()))
        .findFirst();
  }

  /**
   * A command from the command line stands in for one step of its hook: the same one, or the first.
   */
  private void place(Session session) {
    Subject own = session.subject();
    Optional<Subject> step =
        declared.stream()
            .filter(subject -> subject.hook() == own.hook() && takesPart(subject))
            .min(
                Comparator.comparing((Subject subject) -> !subject.equals(own))
                    .thenComparing(subject -> !subject.command().equals(own.command())));
    step.ifPresent(subject -> checked.put(subject, session));
    if (step.isEmpty() || !own.isGateStep()) {
      GateStep.Output output =
          own.hook() == Hook.DIAGNOSTICS
              ? GateStep.Output.DIAGNOSTICS
              : GateStep.Output.GATE_REPORT;
      added.put(
          new GateStep(
              new Command(own.commandText()),
              GateStep.Surface.LOCAL,
              GateStep.Firing.EVERY_PHASE,
              output,
              own.getsRequest(),
              List.of()),
          session);
    }
  }

  private Optional<Subject> subjectOf(GateStep step) {
    return declared.stream().filter(subject -> Subjects.isStep(subject, step)).findFirst();
  }

  private Stream<GateStep> everyStep() {
    return config.gateProfiles().stream().flatMap(profile -> profile.steps().stream());
  }

  private boolean takesPart(GateStep step) {
    return subjectOf(step)
        .map(subject -> takesPart(subject))
        .orElseGet(
            () ->
                isFor(
                    entry ->
                        Hooks.withId(entry).isEmpty() && step.command().text().contains(entry)));
  }

  private boolean takesPart(Subject subject) {
    return subject.hook() == Hook.ACCEPTANCE
        ? scenario.acceptance() != null
        : isFor(entry -> names(entry, subject));
  }

  private boolean isFor(Predicate<String> isNamedBy) {
    return scenario.steps().isEmpty()
        ? scenario.acceptance() == null
        : scenario.steps().stream().anyMatch(isNamedBy);
  }

  private static boolean names(String entry, Subject subject) {
    return Hooks.withId(entry).isPresent()
        ? entry.equals(subject.spec().id())
        : entry.equals(subject.name()) || subject.commandText().contains(entry);
  }

  private void requireKnownSteps() {
    List<Subject> subjects =
        Stream.concat(declared.stream(), all.stream().map(Session::subject)).toList();
    for (String entry : scenario.steps()) {
      if (Hooks.withId(entry).isEmpty()
          && subjects.stream().noneMatch(subject -> names(entry, subject))
          && everyStep().noneMatch(step -> step.command().text().contains(entry))) {
        String names = subjects.stream().map(Subject::name).distinct().collect(joining(", "));
        throw scenario.fault(
            "steps[" + scenario.steps().indexOf(entry) + "]",
            "%s is not a hook, a step's name or a part of a command. The providers: %s"
                .formatted(Text.quote(entry), names));
      }
    }
  }
}
