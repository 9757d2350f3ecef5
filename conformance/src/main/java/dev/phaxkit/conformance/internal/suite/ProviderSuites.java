package dev.phaxkit.conformance.internal.suite;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.Replay;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.CallBudget;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.CommonChecks;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.generated.GeneratedCheck;
import dev.phaxkit.conformance.internal.provider.hooks.GateAgreement;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedChecks;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioCases;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts the provider checks together as a suite. */
public final class ProviderSuites {
  private final CheckedRepository repository;
  private final CheckOptions options;
  private final List<ReleaseSpan> stretches;
  private final Policy policy;

  private ProviderSuites(
      CheckedRepository repository,
      CheckOptions options,
      List<ReleaseSpan> stretches,
      Policy policy) {
    this.repository = repository;
    this.stretches = stretches;
    this.options = options;
    this.policy = policy;
  }

  /** Build it for each release given or, with none, for this project's phax. */
  public static Suite build(
      Workspace workspace,
      List<Subject> subjects,
      CheckOptions options,
      List<ReleaseSpan> releases,
      Policy policy) {
    if (subjects.stream().anyMatch(Subject::declared)) {
      Config config = ConfigFiles.load(workspace);
      ConfigWarnings.requireWholeCommands(config, config.gateProfiles());
    }
    List<HookSpec> hooks = subjects.stream().map(Subject::spec).toList();
    List<ReleaseSpan> stretches =
        ReleaseSpan.stretches(releases, release -> UpstreamReleases.stateOf(hooks, release));
    ProviderSuites suites =
        new ProviderSuites(
            new CheckedRepository(workspace, options.plan()), options, stretches, policy);
    ScenarioCases scenarios =
        new ScenarioCases(suites.repository, options.scenarios(), options.quick());
    List<Caller> callers = suites.callers(subjects);
    Map<Dialect, List<Session>> sessions = new LinkedHashMap<>();
    List<Case> cases =
        PerRelease.cases(
            stretches,
            dialect ->
                suites.cases(
                    sessions.computeIfAbsent(
                        dialect, key -> sessions(callers, key, options.budget())),
                    scenarios));
    List<String> notes = new ArrayList<>(CheckNotes.of(subjects, options, sessions));
    notes.addAll(PerRelease.notes(stretches));
    notes.addAll(scenarios.notes());
    Suite suite =
        new Suite(
            "Provider checks: " + names(subjects),
            cases,
            notes,
            options.quick(),
            options.jobs(),
            results -> Matrix.of(callers, options.cases()).table(),
            () -> evidence(sessions),
            scenarios::observe);
    return policy.apply(
        suite.madeOn(workspace.root(), releases),
        () -> {
          List<Subject> all =
              Stream.concat(subjects.stream(), Subjects.inConfig(workspace).stream()).toList();
          List<Session> thorough =
              sessions(suites.callers(all), Dialect.THIS_PHAX, CallBudget.USUAL);
          ScenarioOptions rehearsed = new ScenarioOptions(options.scenarios().folder(), true);
          ScenarioCases everyScenario = new ScenarioCases(suites.repository, rehearsed, false);
          return Stream.concat(cases.stream(), suites.cases(thorough, everyScenario).stream())
              .toList();
        });
  }

  /** Build the rehearsal of a config whose gate has only log steps. */
  public static Suite ofPlainGate(CheckedRepository repository, Policy policy) {
    ScenarioCases rehearsal = new ScenarioCases(repository, ScenarioOptions.DEFAULT, true);
    List<Case> cases =
        rehearsal.plainGateCases().stream()
            .map(test -> Replay.attach(test, List.of("check", "--rehearse"), List.of()))
            .toList();
    String note = "The config declares no provider, so only its setup and its gate steps were run.";
    Suite suite =
        new Suite(
            "Rehearsal of the setup and the gate",
            cases,
            List.of(note),
            false,
            1,
            results -> Matrix.of(List.of(), null).table(),
            List::of,
            rehearsal::observe);
    return policy.apply(suite.madeOn(repository.root(), List.of()), () -> cases);
  }

  private static String names(List<Subject> subjects) {
    return subjects.size() == 1
        ? subjects.get(0).name()
            + " ("
            + Text.clip(Shell.line(subjects.get(0).command()), 200)
            + ")"
        : subjects.stream().map(Subject::name).collect(joining(", "));
  }

  private static List<Session> sessions(List<Caller> callers, Dialect dialect, CallBudget budget) {
    return callers.stream()
        .map(
            caller ->
                new Session(Subjects.protocol(caller.subject().hook()), caller, dialect, budget))
        .toList();
  }

  private static List<String> evidence(Map<Dialect, List<Session>> sessions) {
    List<String> lines = new ArrayList<>();
    sessions.forEach(
        (dialect, ofDialect) -> {
          String release = sessions.size() > 1 ? "@" + dialect.release() : "";
          for (Session session : ofDialect) {
            session
                .evidence()
                .summary()
                .ifPresent(seen -> lines.add(session.subject().name() + release + ": " + seen));
          }
        });
    return lines;
  }

  private List<Caller> callers(List<Subject> subjects) {
    return subjects.stream()
        .map(subject -> new Caller(subject, repository, options.timeout()))
        .toList();
  }

  /** List the cases of every provider under one phax. */
  private List<Case> cases(List<Session> sessions, ScenarioCases scenarios) {
    List<Case> cases = new ArrayList<>();
    for (Session session : sessions) {
      List<String> hook = List.of("--hook", session.subject().hook().toString());
      for (Check check : checks(session)) {
        Case test = replayable(check.on(session), session, hook);
        cases.add(
            CommonChecks.readsEveryCall(check, session)
                ? test.needing(() -> scenarios.wantAnswersOf(session))
                : test);
      }
    }
    // These come last, so that each provider has met its own checks first. Replaying one needs
    // every hook.
    for (Session session : sessions) {
      GateAgreement.of(session, sessions)
          .ifPresent(check -> cases.add(replayable(check.on(session), session, List.of())));
    }
    List<Case> inWorktree = scenarios.cases(sessions, policy);
    List<String> hooks = inWorktree.isEmpty() ? List.of() : selection(sessions);
    inWorktree.forEach(test -> cases.add(replayable(test, sessions.get(0), hooks)));
    return cases;
  }

  /** Return the options that choose these providers again: none, if they are the whole config. */
  private List<String> selection(List<Session> sessions) {
    List<Subject> subjects = sessions.stream().map(Session::subject).toList();
    return subjects.equals(Subjects.inConfig(repository.workspace()))
        ? List.of()
        : subjects.stream()
            .map(Subject::hook)
            .distinct()
            .flatMap(hook -> Stream.of("--hook", hook.toString()))
            .toList();
  }

  private List<Check> checks(Session session) {
    List<Check> checks = new ArrayList<>();
    if (session.judge().dialect() instanceof Dialect.Upstream) {
      Release release = session.judge().dialect().release();
      boolean inRange =
          stretches.stream().anyMatch(each -> each.isRange() && each.first().equals(release));
      checks.add(inRange ? CommonChecks.RELEASE_IN_RANGE : CommonChecks.RELEASE);
    }
    if (session.judge().absence().isEmpty()) {
      checks.addAll(CommonChecks.of(session, requested(session)));
    }
    return checks;
  }

  /** List the recorded and generated checks that the options ask for. */
  private List<Check> requested(Session session) {
    List<Check> checks = new ArrayList<>();
    if (options.cases() != null) {
      RecordedChecks.of(new CaseFolder(options.cases()), session.subject().hook(), options.update())
          .forEach(check -> checks.add(check.savingFiles()));
    }
    if (options.generation().count() > 0 && session.requests().areSent()) {
      checks.add(GeneratedCheck.of(options.generation(), options.jobs()));
    }
    // A case that the user has left out must not run, and one that writes files must run only if it
    // is selected.
    boolean mayRunUnselected =
        policy.skip().isEmpty() && !options.update() && options.generation().saveTo() == null;
    return checks.stream()
        .map(check -> mayRunUnselected ? check.readByOthers(session) : check)
        .toList();
  }

  private Case replayable(Case test, Session session, List<String> selection) {
    Subject subject = session.subject();
    List<String> arguments = new ArrayList<>(List.of("check"));
    arguments.addAll(selection);
    if (session.judge().dialect() instanceof Dialect.Upstream upstream) {
      arguments.addAll(List.of("--release", upstream.release().toString()));
    }
    arguments.addAll(options.arguments());
    arguments.addAll(policy.strict() ? List.of("--strict") : List.of());
    return Replay.attach(test, arguments, subject.declared() ? List.of() : subject.command());
  }
}
