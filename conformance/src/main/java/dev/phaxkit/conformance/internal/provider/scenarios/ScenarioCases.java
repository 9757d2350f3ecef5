package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalFolder;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** The rehearsal and the scenarios of one check, as cases. */
public final class ScenarioCases {

  private final CheckedRepository repository;
  private final ScenarioFolder folder;
  private final boolean rehearses;
  private final boolean quick;
  private final Set<String> notes = new LinkedHashSet<>();
  private final CheckObserver observer;

  /**
   * Read the scenarios. Nothing is checked out or called until {@link #observe}.
   *
   * @param quick whether to leave out the scenarios that the options do not ask for
   */
  public ScenarioCases(CheckedRepository repository, ScenarioOptions options, boolean quick) {
    Path directory = options.folder();
    this.repository = repository;
    this.quick = quick;
    folder =
        quick && directory == null
            ? new ScenarioFolder(List.of(), List.of())
            : ScenarioFolder.read(
                requireNonNullElse(directory, repository.root().resolve(ScenarioFolder.DEFAULT)),
                new TreeFiles(repository.root()));
    if (directory != null && folder.scenarios().isEmpty()) {
      throw new CannotTestException(directory + " holds no scenario: each is a file NAME.yaml");
    }
    observer = new CheckObserver(repository, folder);
    rehearses = options.rehearse() || !folder.scenarios().isEmpty();
    note("Not read as scenarios, since they are not .yaml files", folder.unread());
  }

  /** Build the cases for the providers as one phax sees them. */
  public List<Case> cases(List<Session> all, Policy policy) {
    List<Session> sessions =
        all.stream().filter(session -> session.judge().absence().isEmpty()).toList();
    if (folder.scenarios().isEmpty()
        && !quick
        && sessions.stream().anyMatch(session -> session.subject().reportsFindings())) {
      notes.add(
          "No scenario shows that a broken rule is found. To make one, break a rule in your tree and run: phax-conformance scenario NAME");
    }
    if (!rehearses || sessions.isEmpty()) {
      return List.of();
    }
    Config config = ConfigFiles.load(repository.workspace());
    List<Case> cases = setupCases();
    for (Session session : sessions) {
      Observed<RehearsalObservations> seen = new Observed<>();
      observer.rehearsals.put(session, seen);
      cases.add(rehearsalCase(session.subject().name(), seen, RehearsalVerdict::of));
    }
    List<Subject> declared = Subjects.inConfig(repository.workspace());
    Set<Session> triedBeforeSetup = new HashSet<>();
    List<String> unjudged = new ArrayList<>();
    Map<Session, StepVariations> variations = new LinkedHashMap<>();
    for (Scenario scenario : folder.scenarios()) {
      ScenarioProviders providers = new ScenarioProviders(scenario, sessions, config, declared);
      Set<ScenarioRule> rules = providers.rules();
      if (rules.isEmpty()
          || (scenario.expectsFindings() && !providers.has(Subject::reportsFindings))) {
        unjudged.add(scenario.name());
      }
      List<Session> beforeSetup =
          providers.sessions().stream()
              .filter(step -> step.subject().isInGate() && scenario.expectsFindings())
              .filter(step -> !config.setup().isEmpty() && triedBeforeSetup.add(step))
              .toList();
      if (!beforeSetup.isEmpty()) {
        rules.add(ScenarioRule.BEFORE_SETUP);
      }
      ScenarioObserver own = new ScenarioObserver(providers, beforeSetup);
      List<Case> ofScenario = rules.stream().map(rule -> scenarioCase(rule, own)).toList();
      if (!ofScenario.stream().allMatch(policy::skips)) {
        observer.scenarios.add(own);
        providers.sessions().stream()
            .filter(step -> step.subject().isGateStep() && scenario.expectsFindings())
            .forEach(step -> variations.computeIfAbsent(step, StepVariations::new).offer(own));
      }
      cases.addAll(ofScenario);
    }
    for (StepVariations step : variations.values()) {
      ScenarioRule.variations().forEach(rule -> cases.add(variationCase(rule, step)));
    }
    note(
        "The findings of these scenarios were not checked, since they are for providers that this check leaves out",
        unjudged);
    return cases;
  }

  /** Return what a reader should know about the cases that have been built. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** Build the cases for a config that has no provider: its setup, and then its gate. */
  public List<Case> plainGateCases() {
    List<Case> cases = setupCases();
    cases.add(rehearsalCase("gate", observer.plainGate, RehearsalVerdict::ofPlainGate));
    return cases;
  }

  /** Have a provider called in its scenarios, for a check that reads all of its answers. */
  public void wantAnswersOf(Session session) {
    for (ScenarioObserver scenario : observer.scenarios) {
      if (scenario.providers().sessions().contains(session)) {
        observer.setup.want();
        scenario.wantAnswersOf(session);
      }
    }
  }

  /**
   * Call some providers in their scenarios with no case to judge, and return what is worth noting.
   */
  public List<String> observeAnswersOf(List<Session> sessions) {
    cases(sessions, Policy.DEFAULT);
    sessions.forEach(this::wantAnswersOf);
    observe();
    try {
      observer.scenarios.stream()
          .map(ScenarioObserver::seen)
          .filter(Observed::isWanted)
          .forEach(Observed::get);
    } catch (Halt halt) {
      if (!RehearsalFolder.isWorktree(repository.root())) {
        throw new CannotTestException(
            "cannot run the scenarios: "
                + halt.verdict()
                    .message()
                    .replace("See rehearsal/setup", "Run phax-conformance check"));
      }
      return List.of(halt.verdict().message());
    }
    return folder.scenarios().isEmpty() ? List.of() : notes();
  }

  /** Do the I/O that the cases have said they need. */
  public void observe() {
    observer.observe();
  }

  private List<Case> setupCases() {
    Case setup =
        ScenarioRule.SETUP.caseFor("", () -> ScenarioRule.SETUP.unless(observer.setup.get()));
    Config config = ConfigFiles.load(repository.workspace());
    ConfigWarnings.requireWholeCommands(config, config.gateProfiles());
    boolean hasSetup = !config.setup().isEmpty();
    return new ArrayList<>(hasSetup ? List.of(setup.needing(observer.setup::want)) : List.of());
  }

  private <T> Case rehearsalCase(String name, Observed<T> seen, Function<T, Verdict> judge) {
    Supplier<Verdict> verdict =
        () -> judge.apply(seen.get()).withLine(observer.remarkOnRepositories());
    return afterSetup(ScenarioRule.REHEARSAL.caseFor(name, verdict), seen::want);
  }

  private Case scenarioCase(ScenarioRule rule, ScenarioObserver own) {
    ScenarioProviders providers = own.providers();
    Supplier<Verdict> verdict = () -> ScenarioVerdicts.of(rule, own.seen().get(), providers);
    return afterSetup(rule.caseFor(providers.scenario().name(), verdict), () -> own.want(rule));
  }

  private Case variationCase(ScenarioRule rule, StepVariations step) {
    Supplier<Verdict> verdict = () -> VariationVerdicts.of(rule, step.seen());
    return afterSetup(
        rule.caseFor(step.session().subject().name(), verdict), () -> step.want(rule));
  }

  private Case afterSetup(Case test, Runnable need) {
    return test.needing(
        () -> {
          observer.setup.want();
          need.run();
        });
  }

  private void note(String about, List<String> names) {
    if (!names.isEmpty()) {
      notes.add(about + ": " + Text.firstFew(names, 5) + ".");
    }
  }
}
