package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Checks that each kind of request is answered, or declined with a reason. */
public final class RequestChecks {
  static final Check MALFORMED = Check.of(ProviderRule.MALFORMED_REQUEST, RequestChecks::malformed);

  private static final List<Status> WORST_FIRST =
      List.of(Status.FAILED, Status.WARNED, Status.PASSED);

  private RequestChecks() {}

  static List<Check> of(Session session, Variations variations) {
    List<Sample> samples = session.survey().samples();
    List<Check> checks = new ArrayList<>();
    for (Sample sample : samples) {
      checks.add(
          Check.of("request/" + sample.name(), ProviderRule.SHAPE, own -> worst(own, sample)));
    }
    for (Sample sample : session.requests().areSent() ? samples : List.<Sample>of()) {
      checks.add(
          Check.of(
              "request/" + sample.name() + "-no-newline",
              ProviderRule.FINAL_NEWLINE,
              own -> withoutNewline(worst(own, sample), variations)));
    }
    checks.add(Check.of(ProviderRule.ANSWERS, RequestChecks::answers));
    List<Sample> real =
        samples.stream().filter(sample -> sample.paths() == Sample.Paths.REAL).toList();
    if (!real.isEmpty() && !session.survey().isQuick()) {
      checks.add(
          answersSome(ProviderRule.ANSWERS_REAL_PATHS, "about the repository's real paths", real));
    }
    return checks;
  }

  /** Make a check that the provider does not turn away every request of some samples. */
  public static Check answersSome(ProviderRule rule, String kind, List<Sample> samples) {
    return Check.of(
        rule,
        session -> {
          session.ordinary();
          List<JudgedCall> calls =
              samples.stream().flatMap(sample -> session.survey().calls(sample).stream()).toList();
          if (calls.stream().anyMatch(JudgedCall::isAnswered)) {
            return Verdict.passed();
          }
          if (calls.stream().anyMatch(JudgedCall::isFailure)) {
            throw Survey.noAnswer();
          }
          if (session.repository().files().isEmpty()) {
            return Verdict.skipped("The repository has no file to ask about.");
          }
          return allTurnedAway(rule, " " + kind, calls.get(0), session);
        });
  }

  private static Verdict worst(Session session, Sample sample) {
    return session.survey().calls(sample).stream()
        .map(JudgedCall::verdict)
        .min(
            Comparator.comparing((Verdict verdict) -> WORST_FIRST.indexOf(verdict.status()))
                .thenComparing(verdict -> verdict.message().isEmpty()))
        .orElse(
            Verdict.skipped(
                "The provider turned away the request that held these paths among other awkward ones."
                    + " Use --generate to try such paths in smaller requests."));
  }

  // Whether a final newline matters depends on how stdin is read, and not on the paths asked about.
  // So one call without it serves every sample.
  private static Verdict withoutNewline(Verdict withNewline, Variations variations) {
    if (withNewline.status() != Status.PASSED && withNewline.status() != Status.WARNED) {
      return withNewline;
    }
    Verdict without = variations.finalNewline();
    return without.status() == Status.PASSED ? withNewline : without;
  }

  private static Verdict answers(Session session) {
    JudgedCall call = session.firstVerdict();
    if (call.isDeclinedOrRefused()) {
      return allTurnedAway(ProviderRule.ANSWERS, "", call, session);
    }
    if (call.isFailure() && session.survey().calls().stream().noneMatch(JudgedCall::isAnswered)) {
      throw Survey.noAnswer();
    }
    return Verdict.passed();
  }

  private static Verdict allTurnedAway(
      ProviderRule rule, String kind, JudgedCall call, Session session) {
    Optional<String> excuse = session.protocol().excuseForRefusing(session.repository());
    if (call.isRefusal() && excuse.isPresent()) {
      return Verdict.skipped(excuse.get() + "\n" + call.summary());
    }
    return call.about(
        rule.broken(
            "It "
                + (call.isRefusal() ? "refused" : "declined")
                + " every request"
                + kind
                + ".\n"
                + call.summary()));
  }

  private static Verdict malformed(Session session) {
    session.ordinary();
    JudgedCall call = session.attempt(Request.raw("this is not JSON\n"), Conditions.USUAL);
    if (call.exitCode() > 0 && !call.diedOfASignal()) {
      // phax sends only JSON, so a parser's uncaught error is a fair way to turn anything else
      // away.
      return call.verdict().rule().equals(ProviderRule.CRASH.id())
          ? Verdict.of(
              Status.PASSED,
              "It turns a request that is not JSON away by crashing, with an error that nothing catches.")
          : Verdict.passed();
    }
    if (call.isAccepted() && session.survey().calls().stream().allMatch(call::hasSameAnswerAs)) {
      return Verdict.skipped(
          "It gives the same answer whatever it is sent. A provider that ignores its request has no malformed one to decline.");
    }
    return call.about(
        ProviderRule.MALFORMED_REQUEST.broken(
            call.exitCode() == 0
                ? "It exited 0 on a request that is not JSON."
                : "It did not decline a request that is not JSON.\n" + call.summary()));
  }
}
