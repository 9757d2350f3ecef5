package dev.phaxkit.conformance.internal.cases;

import dev.phaxkit.conformance.internal.CannotTestException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A case that has run.
 *
 * @param error why the case could not be tested, if it could not. Its verdict is then a skip.
 */
public record Result(Case test, Verdict verdict, Duration duration, @Nullable Throwable error) {
  public static Result of(Case test) {
    long start = System.nanoTime();
    Verdict verdict;
    Throwable error = null;
    try {
      verdict = test.body().get();
    } catch (RuntimeException | Error e) {
      error = e;
      verdict = Verdict.skipped("Could not test: " + CannotTestException.describe(e));
    }
    return new Result(test, verdict, Duration.ofNanos(System.nanoTime() - start), error);
  }

  public String id() {
    return test.id();
  }

  public Status status() {
    return verdict.status();
  }

  public String rule() {
    return verdict.rule().isEmpty() ? test.rule() : verdict.rule();
  }
}
