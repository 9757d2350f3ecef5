package dev.phaxkit.conformance.internal.cases;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * Run cases side by side, as far as each one's {@link Lane} allows. With one job, they all run one
 * after another.
 */
public final class Scheduler {
  private Scheduler() {}

  public static List<Result> run(List<Case> cases, int jobs, Function<Case, Result> runner) {
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    ExecutorService waiting = jobs == 1 ? pool : Executors.newCachedThreadPool();
    Map<String, CompletableFuture<Result>> results = new HashMap<>();
    try {
      for (Lane lane : List.of(Lane.SERIAL, Lane.WAITING, Lane.POOLED)) {
        for (Case test : cases) {
          if (test.lane() == lane) {
            results.put(
                test.id(),
                lane == Lane.SERIAL
                    ? CompletableFuture.completedFuture(runner.apply(test))
                    : CompletableFuture.supplyAsync(
                        () -> runner.apply(test), lane == Lane.WAITING ? waiting : pool));
          }
        }
      }
      return cases.stream().map(test -> requireNonNull(results.get(test.id())).join()).toList();
    } finally {
      pool.shutdown();
      waiting.shutdown();
    }
  }
}
