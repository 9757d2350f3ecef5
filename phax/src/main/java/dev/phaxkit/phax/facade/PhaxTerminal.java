package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.cli.Terminal;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.ShellSyntax;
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

  /** Warn if a command holds shell syntax. The label says what the command is for. */
  public void warnOfShellSyntax(String label, String command) {
    ShellSyntax.in(new Command(command))
        .ifPresent(syntax -> terminal.warn(syntax.warning(label), syntax.fix(label)));
  }

  public void fail(String reason, List<String> details) {
    terminal.fail(reason, details);
  }
}
