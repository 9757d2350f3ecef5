package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Request;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Send each sample, with and without a final newline. */
final class RequestChecks {
  private static final List<Status> WORST_FIRST =
      List.of(Status.FAILED, Status.WARNED, Status.PASSED);

  private RequestChecks() {}

  static List<Check> of(Session session) {
    List<Check> checks = new ArrayList<>();
    for (Sample sample : session.samples()) {
      checks.add(
          Check.of(
              "request/" + sample.name(),
              ProviderRule.SHAPE,
              each(sample, (own, request) -> own.ask(request).verdict())));
    }
    if (session.sendsRequests()) {
      for (Sample sample : session.samples()) {
        checks.add(
            Check.of(
                "request/" + sample.name() + "-no-newline",
                ProviderRule.FINAL_NEWLINE,
                each(sample, RequestChecks::withoutNewline)));
      }
    }
    return checks;
  }

  private static Function<Session, Verdict> each(
      Sample sample, BiFunction<Session, Request, Verdict> send) {
    return session ->
        session.requests(sample).stream()
            .map(request -> send.apply(session, request))
            .min(
                Comparator.comparing((Verdict verdict) -> WORST_FIRST.indexOf(verdict.status()))
                    .thenComparing(verdict -> verdict.message().isEmpty()))
            .orElseThrow();
  }

  private static Verdict withoutNewline(Session session, Request request) {
    JudgedCall without = session.ask(request.withoutFinalNewline());
    JudgedCall with = session.ask(request);
    if (with.isAccepted() != without.isAccepted()) {
      JudgedCall lost = with.isAccepted() ? without : with;
      return lost.about(
          ProviderRule.FINAL_NEWLINE.broken(
              "It answers only "
                  + (with.isAccepted() ? "with" : "without")
                  + " a final newline.\n"
                  + lost.summary()));
    }
    // A provider that drops an unfinished line answers some other request, and does so every time.
    if (!Objects.equals(with.answer(), without.answer())
        && Objects.equals(with.answer(), session.askAfresh(request).answer())
        && Objects.equals(without.answer(), session.askAfresh(without.request()).answer())
        && Objects.equals(with.answer(), session.askAfresh(request).answer())) {
      return without.about(
          ProviderRule.FINAL_NEWLINE
              .broken("The answer differs when the request has no final newline.")
              .withDiff(with.diff(without)));
    }
    return without.verdict();
  }
}
