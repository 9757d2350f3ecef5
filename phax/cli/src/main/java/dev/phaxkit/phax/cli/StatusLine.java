package dev.phaxkit.phax.cli;

import dev.phaxkit.core.Durations;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * Progress that, on a terminal, keeps a last line with the elapsed time and where the work stands.
 */
final class StatusLine implements Progress, AutoCloseable {
  private static final String ERASE = "\r\u001b[K";
  // With wrapping off, the line takes one row of a terminal of any width, and so can be erased.
  private static final String NO_WRAP = "\u001b[?7l";
  private static final String WRAP = "\u001b[?7h";

  private final Terminal terminal;
  private final long start = System.nanoTime();
  private final @Nullable Timer timer;
  private String status = "";

  StatusLine(Terminal terminal) {
    this.terminal = terminal;
    boolean shown = Invocation.hasTerminal() && !"dumb".equals(System.getenv("TERM"));
    timer = shown ? new Timer("phax-status", true) : null;
    if (timer != null) {
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              above(() -> {});
            }
          },
          1000,
          1000);
    }
  }

  @Override
  public synchronized void status(String text) {
    status = timer == null ? "" : text;
  }

  @Override
  public void line(String text) {
    above(() -> terminal.line(text));
  }

  @Override
  public void warn(String text) {
    above(() -> terminal.warn(text));
  }

  @Override
  public void warn(String text, List<String> details) {
    above(() -> terminal.warn(text, details));
  }

  @Override
  public void close() {
    if (timer != null) {
      timer.cancel();
      above(() -> status(""));
    }
  }

  private synchronized void above(Runnable print) {
    if (!status.isEmpty()) {
      terminal.printError(ERASE);
    }
    print.run();
    if (!status.isEmpty()) {
      terminal.printError(
          NO_WRAP
              + Durations.text(Duration.ofNanos(System.nanoTime() - start))
              + " · "
              + status
              + " "
              + WRAP);
    }
  }
}
