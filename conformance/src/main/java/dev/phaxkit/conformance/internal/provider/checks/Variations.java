package dev.phaxkit.conformance.internal.provider.checks;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Checks that an answer depends on the request alone: not on chance, the locale, the request's
 * layout or a second call at the same time.
 *
 * <p>One or two requests are sent again with all of these changed at once. A correct provider gives
 * the same answers, which passes every check here. Only if it does not is each change tried alone.
 */
final class Variations {
  /** One change to a call that must not change its answer. */
  private enum Change {
    NO_NEWLINE(ProviderRule.FINAL_NEWLINE, "when the request has no final newline"),
    INDENTED(ProviderRule.INDENTED_REQUEST, "when the request is indented over many lines"),
    LOCALE(ProviderRule.LOCALE, "under another locale");

    private final ProviderRule rule;
    private final String when;

    Change(ProviderRule rule, String when) {
      this.rule = rule;
      this.when = when;
    }

    Request applyTo(Request request) {
      return switch (this) {
        case NO_NEWLINE -> request.withoutFinalNewline();
        case INDENTED -> request.indented();
        case LOCALE -> request.inOtherLocale();
      };
    }
  }

  /** A call that was answered, and a later one that should have got the same answer. */
  private record Pair(JudgedCall first, JudgedCall second) {
    boolean agrees() {
      return first.hasSameAnswerAs(second);
    }
  }

  /**
   * What the second calls showed.
   *
   * @param varied a call and its repeat with every change made to it. If any such pair disagrees,
   *     this one does.
   * @param clash a call that went wrong beside another, and right when it was made alone
   */
  private record Probe(Pair varied, Optional<Pair> clash) {}

  private final Session session;
  private final Lazy<Probe> probe = new Lazy<>(this::probe);
  private final Lazy<Optional<Pair>> instability = new Lazy<>(this::findInstability);
  private final Map<Change, Verdict> verdicts = new EnumMap<>(Change.class);

  Variations(Session session) {
    this.session = session;
  }

  /** Return how many calls these checks need. They may use one more if the budget has it. */
  static int calls(HookSpec spec) {
    return spec.runsAlone() ? 1 : 2;
  }

  List<Check> checks() {
    List<Check> checks = new ArrayList<>();
    if (changes().contains(Change.INDENTED)) {
      checks.add(
          Check.of("request/indented", Change.INDENTED.rule, own -> verdict(Change.INDENTED)));
    }
    checks.add(Check.of(ProviderRule.REPEATABLE, own -> repeatable()));
    checks.add(Check.of(ProviderRule.LOCALE, own -> verdict(Change.LOCALE)));
    if (triesTwoAtOnce()) {
      checks.add(Check.of(ProviderRule.CONCURRENT, own -> concurrent()));
    }
    return checks;
  }

  Verdict finalNewline() {
    return verdict(Change.NO_NEWLINE);
  }

  // Indenting ends the text with a newline, so it has to come before the newline is taken off.
  private List<Change> changes() {
    if (!session.requests().areSent()) {
      return List.of(Change.LOCALE);
    }
    return session.protocol().spec().isRequestIndentedUpstream()
        ? List.of(Change.INDENTED, Change.NO_NEWLINE, Change.LOCALE)
        : List.of(Change.NO_NEWLINE, Change.LOCALE);
  }

  private boolean triesTwoAtOnce() {
    return !session.protocol().spec().runsAlone() && !session.survey().isQuick();
  }

  private Probe probe() {
    List<JudgedCall> bases = session.survey().worthRepeating();
    if (!triesTwoAtOnce()) {
      int calls = session.survey().isQuick() || session.survey().callsLeft() <= 0 ? 1 : 2;
      List<Pair> pairs =
          bases.stream()
              .limit(calls)
              .map(base -> new Pair(base, session.askAndGoOn(varied(base))))
              .toList();
      return new Probe(mostTelling(pairs), Optional.empty());
    }
    JudgedCall one = bases.get(0);
    JudgedCall other = bases.size() > 1 ? bases.get(1) : session.ordinary();
    List<JudgedCall> both = session.attemptTogether(List.of(varied(one), varied(other)));
    List<Pair> together = List.of(new Pair(one, both.get(0)), new Pair(other, both.get(1)));
    List<Pair> alone = together.stream().map(pair -> pair.agrees() ? pair : again(pair)).toList();
    Optional<Pair> clash =
        IntStream.range(0, 2)
            .filter(i -> !together.get(i).agrees() && alone.get(i).agrees())
            .mapToObj(together::get)
            .findFirst();
    return new Probe(mostTelling(alone), clash);
  }

  private Request varied(JudgedCall base) {
    Request request = base.request();
    for (Change change : changes()) {
      request = change.applyTo(request);
    }
    return request;
  }

  /**
   * Pick the pair to explain: of those that disagree, the one whose request is shortest to show.
   */
  private static Pair mostTelling(List<Pair> pairs) {
    return Collections.min(
        pairs,
        Comparator.comparing(Pair::agrees)
            .thenComparing(pair -> pair.first().request().text().length()));
  }

  /** Make a pair's second call once more, with nothing beside it. */
  private Pair again(Pair pair) {
    return new Pair(pair.first(), session.attempt(pair.second().request(), Conditions.USUAL));
  }

  private Pair repeat(JudgedCall call) {
    return again(new Pair(call, call));
  }

  /**
   * Find two calls with the very same request that disagree, if the probe gives a reason to look.
   */
  private Optional<Pair> findInstability() {
    Probe found = probe.get();

    Optional<Pair> suspect = found.varied().agrees() ? found.clash() : Optional.of(found.varied());
    // An answer that comes in only a few forms can repeat by luck, so it takes three calls to tell.
    for (int i = 0; i < 3 && suspect.isPresent(); i++) {
      Pair repeated = repeat(suspect.get().first());
      if (!repeated.agrees()) {
        return Optional.of(repeated);
      }
    }
    return Optional.empty();
  }

  private Verdict verdict(Change change) {
    Pair varied = probe.get().varied();
    if (varied.agrees()) {
      return Verdict.passed();
    }
    return session.survey().isQuick()
        ? withoutFurtherCalls(change.rule, varied)
        : verdicts.computeIfAbsent(change, key -> tryAlone(change, varied));
  }

  private Verdict tryAlone(Change change, Pair varied) {
    JudgedCall base = varied.first();
    if (varied.second().isAnswered() && instability.get().isPresent()) {
      return unstable();
    }
    JudgedCall changed = session.askAndGoOn(change.applyTo(base.request()));
    if (changed.hasSameAnswerAs(base)) {
      return Verdict.passed();
    }
    if (instability
        .get()
        .filter(pair -> changed.isAnswered() || !pair.second().isAnswered())
        .isPresent()) {
      return unstable();
    }
    String when = change == Change.LOCALE ? localeOf(changed) : change.when;
    Verdict verdict = difference(change.rule, when, new Pair(base, changed));
    // The locale rule only warns, but phax refuses a crash under any locale.
    return changed.isFailure() && verdict.status() != Status.FAILED
        ? changed
            .verdict()
            .withMessage(changed.verdict().message() + "\nThis happens only " + when + ".")
        : verdict;
  }

  private Verdict repeatable() {
    Pair varied = probe.get().varied();
    if (session.survey().isQuick()) {
      return varied.agrees()
          ? Verdict.passed()
          : withoutFurtherCalls(ProviderRule.REPEATABLE, varied);
    }
    return instability
        .get()
        .or(
            () ->
                Optional.of(varied)
                    .filter(
                        pair ->
                            !pair.agrees()
                                && changes().stream()
                                    .noneMatch(change -> verdict(change).isFinding())))
        .map(Variations::notRepeated)
        .orElse(Verdict.passed());
  }

  private Verdict concurrent() {
    Probe found = probe.get();
    if (instability.get().isPresent()) {
      return unstable();
    }
    if (found.clash().isPresent()) {
      return difference(
          ProviderRule.CONCURRENT,
          "while a second call is running, though it is right alone",
          found.clash().get());
    }
    return found.varied().agrees()
        ? Verdict.passed()
        : Verdict.skipped(
            "One of the two calls goes wrong alone as well, which another case reports.");
  }

  /** Blame the likeliest rule, since a quick run has no call left to tell the changes apart. */
  private Verdict withoutFurtherCalls(ProviderRule rule, Pair varied) {
    ProviderRule likeliest =
        varied.second().isAnswered() ? ProviderRule.REPEATABLE : changes().get(0).rule;
    if (rule != likeliest) {
      return Verdict.skipped(
          "The second call went wrong. Run without --quick to see whether this is why.");
    }
    String when = changes().stream().map(change -> change.when).collect(joining(", and "));
    return difference(rule, "in a second call, made " + when, varied)
        .withFix("Run without --quick, which tries each of these changes alone.");
  }

  private static Verdict notRepeated(Pair pair) {
    JudgedCall second = pair.second();
    if (second.isFailure()) {
      return second.verdict();
    }
    return second.about(
        second.isAnswered()
            ? ProviderRule.REPEATABLE
                .broken("The answer changed between two calls.")
                .withDiff(pair.first().diff(second))
            : ProviderRule.REPEATABLE.broken(
                "It turned away a request that it had answered.\n" + second.summary()));
  }

  private static Verdict difference(ProviderRule rule, String when, Pair pair) {
    JudgedCall second = pair.second();
    return second.about(
        second.isAnswered()
            ? rule.broken("The answer differs " + when + ".").withDiff(pair.first().diff(second))
            : rule.broken("It does not answer " + when + ".\n" + second.summary()));
  }

  private static String localeOf(JudgedCall changed) {
    return changed.request().locale().equals("C")
        ? "under LC_ALL=C, compared with a UTF-8 locale"
        : "under a UTF-8 locale, compared with LC_ALL=C";
  }

  static Verdict unstable() {
    return Verdict.skipped(
        "Its answer changes from call to call, so there is nothing to compare with.");
  }
}
