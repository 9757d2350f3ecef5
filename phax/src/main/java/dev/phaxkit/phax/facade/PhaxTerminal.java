package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.cli.Terminal;
import java.io.OutputStream;
import java.util.List;

/**
 * Stdout and stderr as phax writes them: UTF-8 under any locale, with the same marks for errors.
 */
public final class PhaxTerminal {
  private final Terminal terminal;

  public PhaxTerminal(OutputStream out, OutputStream err) {
    terminal = new Terminal(out, err);
  }

  public void print(String text) {
    terminal.print(text);
  }

  /** Print exactly one line on stdout, whatever the text holds. */
  public void line(String text) {
    terminal.line(text);
  }

  public void printError(String text) {
    terminal.printError(text);
  }

  public void warn(String text) {
    terminal.warn(text);
  }

  public void fail(String reason, List<String> details) {
    terminal.fail(reason, details);
  }
}
