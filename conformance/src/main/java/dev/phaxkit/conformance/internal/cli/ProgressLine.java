package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.schemas.internal.Text;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * One line on a terminal that counts the cases and names the latest to start. A clock on it keeps
 * moving while a slow provider is waited for.
 */
final class ProgressLine implements AutoCloseable {
  private static final String ERASE = "\r\033[K";
  private static final int ID_WIDTH = 48;

  private final int total;
  private final Console console;
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private String running = "";
  private int seconds;
  private int done;
  private int failed;

  ProgressLine(int total, Console console) {
    this.total = total;
    this.console = console;
    if (console.interactive()) {
      var unused = clock.scheduleAtFixedRate(this::tick, 1, 1, TimeUnit.SECONDS);
    }
    show();
  }

  /** Return the same case, which tells this line when it starts. */
  Case watching(Case test) {
    return new Case(
        test.id(),
        test.rule(),
        test.lane(),
        () -> {
          start(test);
          return test.body().get();
        },
        test.need());
  }

  synchronized void advance(Result result) {
    done++;
    failed += result.status() == Status.FAILED ? 1 : 0;
    show();
  }

  @Override
  public synchronized void close() {
    print("");
    clock.shutdownNow();
  }

  private synchronized void start(Case test) {
    running = Text.clip(Text.oneLine(test.id()), ID_WIDTH);
    show();
  }

  private synchronized void tick() {
    seconds++;
    show();
  }

  private void show() {
    print(
        done
            + "/"
            + total
            + (failed == 0 ? "" : ", " + failed + " failed")
            + ", "
            + seconds
            + " s  "
            + running);
  }

  private void print(String line) {
    if (console.interactive() && !clock.isShutdown()) {
      console.terminal().printError(ERASE + line);
    }
  }
}
