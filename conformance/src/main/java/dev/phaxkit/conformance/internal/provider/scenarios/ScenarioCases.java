package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The rehearsal and the scenarios of one check, as cases. Closing it removes their worktree. */
public final class ScenarioCases implements AutoCloseable {
  private final ScenarioFolder folder;
  private final boolean rehearses;
  private final boolean quick;
  private final Rehearsal rehearsal;
  private final Set<String> notes = new LinkedHashSet<>();

  /**
   * Read the scenarios. Nothing is checked out or called until a case runs.
   *
   * @param quick whether to leave out the scenarios that the options do not ask for
   */
  public ScenarioCases(CheckedRepository repository, ScenarioOptions options, boolean quick) {
    Path directory = options.folder();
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
    rehearses = options.rehearse() || !folder.scenarios().isEmpty();
    rehearsal = new Rehearsal(repository, folder.paths(), this::changesMadeAlready);
    if (!folder.unread().isEmpty()) {
      notes.add(
          "Not read as scenarios, since they are not .yaml files: "
              + Text.firstFew(folder.unread(), 5)
              + ".");
    }
  }

  /** Build the cases for the providers as one phax sees them. */
  public List<Case> cases(List<Session> all, Policy policy) {
    List<Session> sessions =
        all.stream().filter(session -> session.judge().absence().isEmpty()).toList();
    if (folder.scenarios().isEmpty()
        && !quick
        && sessions.stream().anyMatch(session -> Role.of(session.subject()) != Role.BYSTANDER)) {
      notes.add(
          "No scenario shows that a broken rule is found. To make one, break a rule in your tree and run: phax-conformance scenario NAME");
    }
    if (!rehearses || sessions.isEmpty()) {
      return List.of();
    }
    Workspace checkout = rehearsal.repository().workspace();
    boolean hasSetup = !ConfigFiles.load(checkout).setup().isEmpty();
    List<Case> cases = new ArrayList<>();
    if (hasSetup) {
      cases.add(ScenarioRule.SETUP.caseFor("", rehearsal::setupVerdict));
    }
    for (Session session : sessions) {
      cases.add(
          ScenarioRule.REHEARSAL.caseFor(
              session.subject().name(), new RehearsalCase(session, rehearsal)::verdict));
    }
    List<Session> readable =
        sessions.stream().filter(session -> session.judge().readsAsThisPhax()).toList();
    List<Subject> declared = Subjects.inConfig(checkout);
    Set<Session> triedBeforeSetup = new HashSet<>();
    List<String> unjudged = new ArrayList<>();
    for (Scenario scenario : folder.scenarios()) {
      Cast cast = new Cast(scenario, readable, declared, rehearsal);
      if (cast.trials().isEmpty()
          || (scenario.expectsFindings() && cast.gateSteps().isEmpty() && cast.brief().isEmpty())) {
        unjudged.add(scenario.name());
      }
      cases.addAll(casesOf(cast, policy));
      if (hasSetup && scenario.expectsFindings()) {
        List<Trial> steps =
            cast.gateSteps().stream().filter(step -> triedBeforeSetup.add(step.session())).toList();
        beforeSetup(scenario, steps, policy).ifPresent(cases::add);
      }
    }
    if (!unjudged.isEmpty()) {
      notes.add(
          "The findings of these scenarios were not checked, since they are for providers that this check leaves out: "
              + Text.firstFew(unjudged, 5)
              + ".");
    }
    return cases;
  }

  /** Return what a reader should know about the cases that have been built. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  @Override
  public void close() {
    rehearsal.close();
  }

  private List<Case> casesOf(Cast cast, Policy policy) {
    Scenario scenario = cast.scenario();
    boolean mayRefuse = scenario.verdict() == Scenario.GateVerdict.REFUSED;
    Map<ScenarioRule, Supplier<Verdict>> checks = new EnumMap<>(ScenarioRule.class);
    if (!cast.gateSteps().isEmpty()) {
      GateCases gate = cast.gateCases();
      checks.put(ScenarioRule.FINDINGS, gate::findings);
      if (scenario.verdict() != null) {
        checks.put(ScenarioRule.VERDICT, gate::verdict);
      }
    }
    Optional<BriefCases> briefCases =
        cast.brief()
            .filter(trial -> !mayRefuse)
            .map(trial -> new BriefCases(trial, cast.isForBriefAlone(), rehearsal));
    if (briefCases.isPresent()) {
      BriefCases brief = briefCases.get();
      checks.put(ScenarioRule.BRIEF, brief::findings);
      if (scenario.expectsFindings()) {
        checks.put(ScenarioRule.SIBLING, brief::sibling);
        checks.put(ScenarioRule.BRIEF_REQUESTS, brief::otherRequests);
      }
    }
    DerivedCases derived = new DerivedCases(cast.trials(), rehearsal);
    if (scenario.expectsFindings() && !checks.isEmpty()) {
      checks.put(ScenarioRule.SECOND_CALL, derived::secondCall);
      checks.putAll(new IdCases(cast.trials()).checks());
      if (scenario.acceptance() == null || cast.trials().size() > 1) {
        checks.put(ScenarioRule.REMOVED, derived::removed);
      }
    }
    cast.trials().stream()
        .filter(trial -> PartsCase.isFor(trial) && !scenario.parts().isEmpty())
        .forEach(
            trial ->
                checks.put(
                    ScenarioRule.PARTS,
                    () -> PartsCase.verdict(trial, scenario.parts(), rehearsal)));
    if (!cast.trials().isEmpty()) {
      checks.put(ScenarioRule.ANSWERS, () -> derived.answers(mayRefuse));
    }
    List<Case> cases = new ArrayList<>();
    checks.forEach((rule, check) -> cases.add(rule.caseFor(scenario.name(), check)));
    if (!cases.stream().allMatch(policy::skips)) {
      cast.trials().forEach(trial -> share(trial.session(), trial::first));
      briefCases
          .filter(brief -> scenario.expectsFindings())
          .ifPresent(brief -> share(cast.brief().orElseThrow().session(), brief::otherRequests));
    }
    return cases;
  }

  /** Have the provider's ordinary checks read these calls too, whichever case runs first. */
  private static void share(Session session, Runnable calls) {
    session.readAlso(
        () -> {
          try {
            calls.run();
          } catch (RuntimeException ignored) {
            // The failure is remembered, and the scenario's own cases report it.
          }
        });
  }

  private Optional<Case> beforeSetup(Scenario scenario, List<Trial> steps, Policy policy) {
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    BeforeSetup check = new BeforeSetup(scenario, steps);
    Case test = ScenarioRule.BEFORE_SETUP.caseFor(scenario.name(), check::verdict);
    if (policy.selects(test)) {
      rehearsal.beforeSetup(check::call);
    }
    return Optional.of(test);
  }

  /**
   * Find the scenarios whose change is still uncommitted in the user's tree, as it is just after it
   * was saved. Carried in, that change would make its own findings look like old ones.
   */
  private Set<String> changesMadeAlready(TreeFiles lastCommit) {
    Set<String> paths = new HashSet<>();
    for (Scenario scenario : folder.scenarios()) {
      try {
        ResolvedChange change = ResolvedChange.of(scenario.change(), lastCommit, scenario.source());
        if (change.isMadeIn(rehearsal.checkout()) && !change.isMadeIn(lastCommit)) {
          paths.addAll(scenario.change().paths());
        }
      } catch (CannotTestException ignored) {
        // It may fit once the uncommitted changes are in. If it does not, its cases say so.
      }
    }
    return paths;
  }
}
