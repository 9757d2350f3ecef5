package dev.phaxkit.conformance.internal.provider.generated;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedCase;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sends generated requests until one is not answered, and reports the smallest one like it. */
public final class GeneratedCheck {
  private static final int REAL_PATHS = 2000;

  private record Sent(int number, PlanPosition position, JudgedCall call) {}

  private final Session session;
  private final Generation generation;

  private GeneratedCheck(Session session, Generation generation) {
    this.session = session;
    this.generation = generation;
  }

  public static Check of(Generation generation, int jobs) {
    return Check.of(
            "generated",
            ProviderRule.AWKWARD_REQUEST,
            session ->
                new GeneratedCheck(session, generation)
                    .run(session.subject().spec().runsAlone() ? 1 : jobs))
        .savingFiles();
  }

  private Verdict run(int jobs) {
    session.ordinary();
    CheckedRepository repository = session.repository();
    Generator generator =
        new Generator(generation.seed(), repository.spread(REAL_PATHS), repository.plan());
    boolean takesArguments = session.protocol().samples().contains(Sample.DIRECTORIES);
    List<Sent> turnedAway = new ArrayList<>();
    for (int sent = 0; sent < generation.count(); sent += jobs) {
      List<PlanPosition> batch =
          Stream.generate(() -> generator.next(takesArguments))
              .limit(Math.min(jobs, generation.count() - sent))
              .toList();
      List<JudgedCall> calls =
          session.attemptTogether(batch.stream().map(session.requests()::at).toList());
      for (int i = 0; i < batch.size(); i++) {
        JudgedCall call =
            batch.size() == 1
                ? session.evidence().add(calls.get(i), repository)
                : confirmed(calls.get(i));
        Sent one = new Sent(sent + i + 1, batch.get(i), call);
        if (call.isFailure()) {
          return report(one);
        }
        if (isTurnedAway(call)) {
          turnedAway.add(one);
        }
      }
    }
    return turnedAway.isEmpty()
        ? Verdict.of(
            Status.PASSED,
            "It answered "
                + Text.count(generation.count(), "generated request")
                + " (seed "
                + generation.seed()
                + ").")
        : report(turnedAway.get(0));
  }

  /** Make a call that went wrong once more, alone, in case the calls beside it were the cause. */
  private JudgedCall confirmed(JudgedCall call) {
    CheckedRepository repository = session.repository();
    boolean sound = call.isAnswered() && !session.evidence().findsFault(call, repository);
    return session
        .evidence()
        .add(sound ? call : session.attempt(call.request(), Conditions.USUAL), repository);
  }

  private boolean isTurnedAway(JudgedCall call) {
    return call.isDeclined() || (call.isRefusal() && !session.protocol().mayRefuseOtherFiles());
  }

  private Verdict report(Sent one) {
    // Each step of shrinking a timeout would wait out the limit again.
    boolean timedOut = one.call().outcome().ending() instanceof Ending.TimedOut;
    JudgedCall smallest = timedOut ? one.call() : shrink(one);
    Verdict verdict =
        smallest.isFailure()
            ? smallest.verdict()
            : smallest.about(ProviderRule.AWKWARD_REQUEST.broken(smallest.summary()));
    String origin =
        "\nGenerated request "
            + one.number()
            + " of seed "
            + generation.seed()
            + (timedOut ? "." : ", shrunk.");
    Path folder = generation.saveTo();
    if (folder != null) {
      origin +=
          "\nSaved as "
              + new CaseFolder(folder)
                  .save(RecordedCase.of(session.subject().hook(), smallest.request()));
    }
    return verdict.withMessage(verdict.message() + origin);
  }

  private JudgedCall shrink(Sent one) {
    Map<Request, JudgedCall> tried = new HashMap<>(Map.of(one.call().request(), one.call()));
    Function<PlanPosition, JudgedCall> ask =
        position ->
            tried.computeIfAbsent(
                session.requests().at(position),
                request -> session.attempt(request, Conditions.USUAL));
    return ask.apply(
        Shrinker.shrink(one.position(), smaller -> failsAlike(one.call(), ask.apply(smaller))));
  }

  private boolean failsAlike(JudgedCall original, JudgedCall other) {
    return original.isFailure()
        ? other.verdict().rule().equals(original.verdict().rule())
        : isTurnedAway(other);
  }
}
