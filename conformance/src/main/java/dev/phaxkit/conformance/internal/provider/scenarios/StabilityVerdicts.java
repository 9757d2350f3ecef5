package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Judge whether findings and their ids stay while the files change around them, and go when the
 * change does. phax compares the ids of two gate attempts to tell an agent what is still failing.
 */
final class StabilityVerdicts {
  private StabilityVerdicts() {}

  /** The second call is made in another locale. Only if it differs does a third find out why. */
  static Optional<Verdict> secondCall(ProviderObservations provider) {
    SeenAnswer first = provider.withChange();
    Optional<SeenAnswer> abroad = provider.find(ScenarioCall.OTHER_LOCALE);
    if (abroad.isEmpty() || abroad.get().hasSameFindingsAs(first)) {
      return abroad.map(same -> Verdict.passed());
    }
    SeenAnswer second = abroad.get();
    SeenAnswer again = provider.find(ScenarioCall.AGAIN).orElseThrow();
    if (!again.isAnswered()) {
      return Optional.of(provider.unanswered(again, ScenarioRule.SECOND_CALL));
    }
    if (!again.hasSameFindingsAs(first)) {
      return Optional.of(
          again.about(ScenarioRule.SECOND_CALL.unless(differences(provider, again))));
    }
    String summary =
        provider.name()
            + " reports other findings under LC_ALL="
            + second.call().request().locale();
    return Optional.of(
        second.about(
            second.isAnswered()
                ? ProviderRule.LOCALE
                    .broken(summary + ".")
                    .withDiff(first.call().diff(second.call()))
                : ProviderRule.LOCALE.broken(summary + ": " + second.whyUnanswered())));
  }

  static Optional<Verdict> movedLines(ProviderObservations provider) {
    return provider
        .find(ScenarioCall.LINES_MOVED)
        .flatMap(
            moved ->
                compareIds(
                    provider,
                    moved,
                    1,
                    ScenarioRule.MOVED_LINES,
                    " once it has moved down a line."));
  }

  static Optional<Verdict> otherFindings(ProviderObservations provider) {
    String copy = fileToCopy(provider).map(StabilityVerdicts::copyOf).orElse("");
    return provider
        .find(ScenarioCall.WITH_COPY)
        .filter(more -> more.findings().stream().anyMatch(finding -> finding.file().equals(copy)))
        .flatMap(
            more ->
                compareIds(
                    provider,
                    more,
                    0,
                    ScenarioRule.OTHER_FINDINGS,
                    " once " + copy + " has findings too."));
  }

  static Optional<String> fileToCopy(ProviderObservations provider) {
    return provider.drawnOnLines().stream()
        .map(SeenFinding::file)
        .filter(provider.scenario().written().change().written()::contains)
        .findFirst();
  }

  /** Name a copy so that it sorts first, which shifts ids that only count up. */
  static String copyOf(String file) {
    return file.replaceFirst("[^/]*$", "0$0");
  }

  static boolean canBeUndone(ProviderObservations provider) {
    return provider.subject().hook() != Hook.ACCEPTANCE
        && (!provider.freshIn(provider.withChange()).isEmpty()
            || provider.drawn().stream().anyMatch(finding -> isInCreatedFile(finding, provider)));
  }

  static Optional<Verdict> removed(ProviderObservations provider) {
    Optional<SeenAnswer> undone = provider.find(ScenarioCall.UNDONE);
    if (undone.isEmpty() || !undone.get().isAnswered()) {
      return undone.map(
          after ->
              provider.withoutChange().isAnswered()
                  ? provider.unanswered(after, ScenarioRule.REMOVED)
                  : Verdict.skipped("Not tried: it does not answer without the change."));
    }
    SeenAnswer after = undone.get();
    List<SeenFinding> drawn = provider.drawn();
    List<String> stale =
        Stream.concat(
                provider.freshIn(after).stream(),
                after.findings().stream().filter(left -> isInCreatedFile(left, provider)))
            .filter(left -> drawn.stream().anyMatch(left::isSameRuleAndFile))
            .map(
                left ->
                    "Stale: %s still reports %s after the change is undone."
                        .formatted(provider.name(), left))
            .toList();
    return Optional.of(after.about(ScenarioRule.REMOVED.unless(stale)));
  }

  /** Even a finding that was there before cannot be on a line of a file that is gone. */
  private static boolean isInCreatedFile(SeenFinding finding, ProviderObservations provider) {
    return finding.line() > 0 && provider.scenario().created().contains(finding.file());
  }

  /** List how a later answer's places and ids differ from the first one's. */
  private static List<String> differences(ProviderObservations provider, SeenAnswer again) {
    List<String> problems = new ArrayList<>();
    List<SeenFinding> places = new ArrayList<>(provider.withChange().findings());
    places.addAll(again.findings());
    places.sort(Comparator.comparing(SeenFinding::toString));
    for (SeenFinding place : places) {
      List<String> was = idsOn(place, place.line(), provider.withChange());
      List<String> now = idsOn(place, place.line(), again);
      if (was.size() != now.size()) {
        problems.add(
            "%s reports %s %s, and %s on a second call."
                .formatted(
                    provider.name(),
                    place,
                    Text.count(was.size(), "time"),
                    Text.count(now.size(), "time")));
      } else if (!was.equals(now)) {
        problems.add(unstable(provider, place, was, now) + " on a second call.");
      }
    }
    return problems;
  }

  /** Compare the ids of the findings that a later answer has too, if it has any of them. */
  private static Optional<Verdict> compareIds(
      ProviderObservations provider,
      SeenAnswer later,
      int linesDown,
      ScenarioRule rule,
      String when) {
    boolean compared = false;
    List<String> problems = new ArrayList<>();
    for (SeenFinding finding : provider.drawnOnLines()) {
      List<String> was = idsOn(finding, finding.line(), provider.withChange());
      List<String> now = idsOn(finding, finding.line() + linesDown, later);
      if (was.size() == now.size()) {
        compared = true;
        if (!was.equals(now)) {
          problems.add(unstable(provider, finding, was, now) + when);
        }
      }
    }
    return compared ? Optional.of(later.about(rule.unless(problems))) : Optional.empty();
  }

  private static String unstable(
      ProviderObservations provider, SeenFinding place, List<String> was, List<String> now) {
    return "Unstable id: %s gives %s the id %s, and %s"
        .formatted(provider.name(), place, Text.firstFew(was, 3), Text.firstFew(now, 3));
  }

  private static List<String> idsOn(SeenFinding like, int line, SeenAnswer answer) {
    return answer.findings().stream()
        .filter(finding -> finding.line() == line && finding.isSameRuleAndFile(like))
        .map(SeenFinding::id)
        .sorted()
        .toList();
  }
}
