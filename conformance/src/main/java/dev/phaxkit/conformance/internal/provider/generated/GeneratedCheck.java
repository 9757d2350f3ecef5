package dev.phaxkit.conformance.internal.provider.generated;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.Conditions;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Request;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedCase;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Send generated requests until one is not answered, and report the smallest like it. */
public final class GeneratedCheck {
  private static final int REAL_PATHS = 2000;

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
                .run(session.subject().protocol().isGateStep() ? 1 : jobs));
  }

  private Verdict run(int jobs) {
    session.ordinary();
    CheckedRepository repository = session.repository();
    Generator generator =
        new Generator(generation.seed(), repository.spread(REAL_PATHS), repository.plan());
    boolean takesArguments = session.subject().protocol().samples().contains(Sample.DIRECTORIES);
    Trial declined = null;
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      for (int sent = 0; sent < generation.count(); sent += jobs) {
        List<CompletableFuture<Trial>> batch = new ArrayList<>();
        for (int number = sent + 1; number <= Math.min(generation.count(), sent + jobs); number++) {
          batch.add(start(number, generator.next(takesArguments), pool));
        }
        for (Trial trial : finish(batch)) {
          if (trial.reply().isFailure()) {
            return report(trial);
          }
          if (declined == null && trial.reply().isDeclined()) {
            declined = trial;
          }
        }
      }
    } finally {
      pool.shutdown();
    }
    return declined == null
        ? Verdict.of(
            Status.PASSED,
            "It answered "
                + Text.count(generation.count(), "generated request")
                + " (seed "
                + generation.seed()
                + ").")
        : report(declined);
  }

  private CompletableFuture<Trial> start(int number, PlanPosition scenario, ExecutorService pool) {
    return CompletableFuture.supplyAsync(
        () ->
            new Trial(
                number, scenario, session.attempt(session.request(scenario), Conditions.USUAL)),
        pool);
  }

  private static List<Trial> finish(List<CompletableFuture<Trial>> batch) {
    try {
      return batch.stream().map(CompletableFuture::join).toList();
    } catch (java.util.concurrent.CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private Verdict report(Trial trial) {
    // Each step of shrinking a timeout would wait out the limit again.
    boolean timedOut = trial.reply().outcome().ending() instanceof Ending.TimedOut;
    JudgedCall smallest = timedOut ? trial.reply() : shrink(trial);
    Verdict verdict =
        smallest.isFailure()
            ? smallest.verdict()
            : smallest.about(ProviderRule.AWKWARD_REQUEST.broken(smallest.summary()));
    String origin =
        "\nGenerated request "
            + trial.number()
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

  private JudgedCall shrink(Trial trial) {
    Map<Request, JudgedCall> tried = new HashMap<>(Map.of(trial.reply().request(), trial.reply()));
    Function<PlanPosition, JudgedCall> ask =
        scenario ->
            tried.computeIfAbsent(
                session.request(scenario), request -> session.attempt(request, Conditions.USUAL));
    return ask.apply(
        Shrinker.shrink(
            trial.scenario(), smaller -> failsAlike(trial.reply(), ask.apply(smaller))));
  }

  private static boolean failsAlike(JudgedCall original, JudgedCall other) {
    return original.isFailure()
        ? other.verdict().rule().equals(original.verdict().rule())
        : other.isDeclined();
  }

  private record Trial(int number, PlanPosition scenario, JudgedCall reply) {}
}
