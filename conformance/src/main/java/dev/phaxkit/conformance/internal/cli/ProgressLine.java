package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.schemas.internal.Text;

/** One line on a terminal that counts the cases as they end. */
final class ProgressLine {
  private static final String ERASE = "\r\033[K";
  private static final int ID_WIDTH = 48;

  private final int total;
  private final Console console;
  private int done;
  private int failed;

  ProgressLine(int total, Console console) {
    this.total = total;
    this.console = console;
    show("0/" + total);
  }

  void advance(Result result) {
    done++;
    failed += result.status() == Status.FAILED ? 1 : 0;
    show(
        done
            + "/"
            + total
            + (failed == 0 ? "" : ", " + failed + " failed")
            + "  "
            + Text.clip(Text.oneLine(result.id()), ID_WIDTH));
  }

  void clear() {
    show("");
  }

  private void show(String line) {
    if (console.interactive()) {
      console.terminal().printError(ERASE + line);
    }
  }
}
