package dev.phaxkit.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Stdout and stderr, as UTF-8 under any locale. */
public final class Terminal implements Progress {
  private final OutputStream out;
  private final OutputStream err;

  public Terminal(OutputStream out, OutputStream err) {
    this.out = out;
    this.err = err;
  }

  public static Terminal standard() {
    return new Terminal(
        new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
  }

  /** Return a terminal that prints on this one's stderr only. */
  public Terminal allOnStderr() {
    return new Terminal(err, err);
  }

  /** Print on stdout. A reader that has left, as head does, is no failure; a full disk is. */
  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        throw new PhaxException(ExitCode.FAILURE, "cannot write to stdout: " + e.getMessage());
      }
    }
  }

  /** Print exactly one line on stdout, whatever the text holds. */
  @Override
  public void line(String text) {
    print(Text.oneLine(text) + "\n");
  }

  public void printError(String text) {
    try {
      err.write(text.getBytes(UTF_8));
    } catch (IOException ignored) {
      // There is nowhere left to report it, and the exit code still tells.
    }
  }

  @Override
  public void warn(String text) {
    printError("⚠ " + Text.oneLine(text) + "\n");
  }

  @Override
  public void warn(String text, List<String> details) {
    warn(text);
    details.forEach(detail -> printError("  " + Text.escapeControls(detail) + "\n"));
  }

  public void fail(String reason, List<String> details) {
    StringBuilder text = new StringBuilder("✗ ").append(Text.oneLine(reason)).append('\n');
    // A line keeps its own indentation, which may set a script or a list apart.
    details.forEach(
        detail ->
            text.append(detail.startsWith("  ") ? "    " : "  ")
                .append(Text.oneLine(detail))
                .append('\n'));
    printError(text.toString());
  }
}
