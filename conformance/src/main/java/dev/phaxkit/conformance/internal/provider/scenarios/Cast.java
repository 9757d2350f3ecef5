package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The providers that take part in one scenario, each with its calls. */
final class Cast {
  private final Scenario scenario;
  private final List<Subject> declared;
  private final Rehearsal rehearsal;
  private final Once<Stage> stage;
  private final List<Trial> trials;

  /**
   * Choose them.
   *
   * @param sessions the providers that are being checked
   * @param declared all the providers of the config
   */
  Cast(Scenario scenario, List<Session> sessions, List<Subject> declared, Rehearsal rehearsal) {
    this.scenario = scenario;
    this.declared = declared;
    this.rehearsal = rehearsal;
    stage = new Once<>(() -> new Stage(scenario, rehearsal.ready()));
    trials =
        sessions.stream().filter(session -> takesPart(session.subject())).map(this::trial).toList();
    requireKnownSteps(sessions);
  }

  Scenario scenario() {
    return scenario;
  }

  List<Trial> trials() {
    return trials;
  }

  List<Trial> gateSteps() {
    return trials.stream().filter(trial -> trial.role().isInGate()).toList();
  }

  Optional<Trial> brief() {
    return trials.stream().filter(trial -> trial.role() == Role.BRIEF).findFirst();
  }

  GateCases gateCases() {
    return new GateCases(scenario, gateSteps(), absentSteps(), scopeProvider(), rehearsal);
  }

  /**
   * Tell whether the scenario is for the brief and no gate step, so that nothing else can meet it.
   */
  boolean isForBriefAlone() {
    return gateSteps().isEmpty()
        && absentSteps().isEmpty()
        && (!scenario.steps().isEmpty()
            || trials.stream().allMatch(trial -> trial.session().subject().declared()));
  }

  /** Name the config's steps that take part and are not being checked. */
  private List<String> absentSteps() {
    List<Subject> absent =
        new ArrayList<>(
            declared.stream().filter(each -> Role.of(each).isInGate() && takesPart(each)).toList());
    for (Trial step : gateSteps()) {
      Subject checked = step.session().subject();
      // A command that was given on the command line stands in for one step of its hook.
      absent.stream()
          .filter(each -> each.hook() == checked.hook())
          .min(Comparator.comparing(each -> !each.command().equals(checked.command())))
          .ifPresent(absent::remove);
    }
    return absent.stream().map(Subject::name).toList();
  }

  /** The gate asks the scope provider whether or not it is being checked. */
  private Optional<Trial> scopeProvider() {
    return trials.stream()
        .filter(trial -> trial.session().subject().hook() == Hook.SCOPES)
        .findFirst()
        .or(
            () ->
                declared.stream()
                    .filter(subject -> subject.hook() == Hook.SCOPES)
                    .findFirst()
                    .map(subject -> new Caller(subject, rehearsal.repository(), null))
                    .map(caller -> trial(Subjects.session(caller, Dialect.THIS_PHAX))));
  }

  private Trial trial(Session session) {
    return new Trial(scenario, session, rehearsal, stage);
  }

  private boolean takesPart(Subject subject) {
    if (Role.of(subject) == Role.ACCEPTANCE) {
      return scenario.acceptance() != null;
    }
    return scenario.steps().isEmpty()
        ? scenario.acceptance() == null
        : scenario.steps().stream().anyMatch(entry -> names(entry, subject));
  }

  private static boolean names(String entry, Subject subject) {
    return Hooks.withId(entry).isPresent()
        ? entry.equals(subject.spec().id())
        : entry.equals(subject.name()) || subject.commandText().contains(entry);
  }

  private void requireKnownSteps(List<Session> sessions) {
    List<Subject> all =
        Stream.concat(declared.stream(), sessions.stream().map(Session::subject)).toList();
    for (int i = 0; i < scenario.steps().size(); i++) {
      String entry = scenario.steps().get(i);
      if (Hooks.withId(entry).isEmpty()
          && all.stream().noneMatch(subject -> names(entry, subject))) {
        throw scenario
            .source()
            .fault(
                "steps[" + i + "]",
                Text.quote(entry)
                    + " is not a hook, a step's name or a part of a provider's command. The providers: "
                    + all.stream().map(Subject::name).distinct().collect(joining(", ")));
      }
    }
  }
}
