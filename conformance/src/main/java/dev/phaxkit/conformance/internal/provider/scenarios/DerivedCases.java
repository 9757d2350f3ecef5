package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The checks that follow from any scenario, with nothing more written by its author. */
final class DerivedCases {
  private static final Verdict NO_FINDINGS =
      Verdict.skipped("Not tried: no provider reported a finding for the change.");

  private final List<Trial> trials;
  private final Rehearsal rehearsal;

  DerivedCases(List<Trial> trials, Rehearsal rehearsal) {
    this.trials = trials;
    this.rehearsal = rehearsal;
  }

  /** Judge the form of every first answer, apart from failures that other cases report. */
  Verdict answers(boolean mayDecline) {
    return Trials.worst(
        trials,
        Verdict.skipped("Not tried: no provider answered."),
        trial -> {
          SeenAnswer answer = trial.first();
          if (answer.isAnswered()) {
            Verdict own = answer.call().verdict();
            return own.isFinding()
                ? own.withMessage(trial.name() + ": " + own.message())
                : Verdict.passed();
          }
          return trial.role() == Role.BYSTANDER
                  && (answer.call().isFailure() || !mayDecline)
                  && trial.before().isAnswered()
              ? GateCases.unanswered(answer, ScenarioRule.ANSWERS, rehearsal)
              : NO_FINDINGS;
        });
  }

  Verdict secondCall() {
    return eachWithFindings(NO_FINDINGS, this::secondCall);
  }

  /** The second call is made in another locale. Only if it differs does a third find out why. */
  private Verdict secondCall(Trial trial) {
    Stage stage = trial.stage();
    Set<SeenFinding> first = Set.copyOf(trial.first().findings());
    SeenAnswer abroad = stage.withChange(() -> trial.probe(trial.request(stage).inOtherLocale()));
    if (abroad.isAnswered() && first.equals(Set.copyOf(abroad.findings()))) {
      return Verdict.passed();
    }
    SeenAnswer again = stage.withChange(trial::call);
    if (!again.isAnswered()) {
      return GateCases.unanswered(again, ScenarioRule.SECOND_CALL, rehearsal);
    }
    if (!first.equals(Set.copyOf(again.findings()))) {
      return again.about(ScenarioRule.SECOND_CALL.unless(differences(trial, again)));
    }
    String summary =
        trial.name() + " reports other findings under LC_ALL=" + abroad.call().request().locale();
    return abroad.about(
        abroad.isAnswered()
            ? ProviderRule.LOCALE
                .broken(summary + ".")
                .withDiff(trial.first().call().diff(abroad.call()))
            : ProviderRule.LOCALE.broken(summary + ": " + abroad.whyUnanswered()));
  }

  /** List how a later answer's places and ids differ from the first one's. */
  private static List<String> differences(Trial trial, SeenAnswer again) {
    List<String> problems = new ArrayList<>();
    Map<String, List<String>> first = idsByPlace(trial.first().findings());
    Map<String, List<String>> second = idsByPlace(again.findings());
    Set<String> places = new TreeSet<>(first.keySet());
    places.addAll(second.keySet());
    for (String place : places) {
      List<String> was = first.getOrDefault(place, List.of());
      List<String> now = second.getOrDefault(place, List.of());
      if (was.size() != now.size()) {
        problems.add(
            "%s reports %s %s, and %s on a second call."
                .formatted(
                    trial.name(),
                    place,
                    Text.count(was.size(), "time"),
                    Text.count(now.size(), "time")));
      } else if (!was.equals(now)) {
        problems.add(IdCases.unstable(trial, place, was, now) + " on a second call.");
      }
    }
    return problems;
  }

  Verdict removed() {
    Verdict nothingNew =
        Verdict.skipped("Not tried: no provider reported a finding that the change itself drew.");
    return eachWithFindings(
        nothingNew,
        trial -> {
          if (trial.role() == Role.ACCEPTANCE) {
            return nothingNew;
          }
          Stage stage = trial.stage();
          // Even a finding that was there before cannot be on a line of a file that is gone.
          Predicate<SeenFinding> isInCreatedFile =
              finding ->
                  finding.line() > 0
                      && stage.changedFiles().contains(finding.file())
                      && !stage.tree().files().has(finding.file());
          List<SeenFinding> drawn = trial.drawn();
          List<SeenFinding> fresh = trial.fresh();
          return stage.withoutChange(
              () -> {
                if (fresh.isEmpty() && drawn.stream().noneMatch(isInCreatedFile)) {
                  return nothingNew;
                }
                SeenAnswer after = trial.probe(trial.request(stage));
                if (!after.isAnswered()) {
                  return trial.before().isAnswered()
                      ? GateCases.unanswered(after, ScenarioRule.REMOVED, rehearsal)
                      : Verdict.skipped("Not tried: it does not answer without the change.");
                }
                return after.about(
                    ScenarioRule.REMOVED.unless(
                        Stream.concat(
                                NewFindings.of(trial.before().findings(), after.findings())
                                    .stream(),
                                after.findings().stream().filter(isInCreatedFile))
                            .filter(left -> drawn.stream().anyMatch(left::isSameRuleAndFile))
                            .map(
                                left ->
                                    "Stale: "
                                        + trial.name()
                                        + " still reports "
                                        + left
                                        + " after the change is undone.")
                            .toList()));
              });
        });
  }

  private Verdict eachWithFindings(Verdict otherwise, Function<Trial, Verdict> check) {
    return Trials.worst(
        trials.stream().filter(trial -> trial.role() != Role.BYSTANDER).toList(),
        otherwise,
        trial -> trial.drawn().isEmpty() ? otherwise : check.apply(trial));
  }

  private static Map<String, List<String>> idsByPlace(List<SeenFinding> findings) {
    Map<String, List<String>> ids = new HashMap<>();
    for (SeenFinding finding : findings) {
      ids.computeIfAbsent(finding.toString(), place -> new ArrayList<>()).add(finding.id());
    }
    ids.values().forEach(Collections::sort);
    return ids;
  }
}
