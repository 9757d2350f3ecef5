package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.MissingTool;
import dev.phaxkit.schemas.internal.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The exit code and output of a {@link Tool} that has ended. */
public final class ToolRun {
  private static final int CHARACTERS_SHOWN = 6000;

  private final List<String> command;
  private final int exitCode;
  private final byte[] stdout;
  private final byte[] stderr;

  ToolRun(List<String> command, int exitCode, byte[] stdout, byte[] stderr) {
    this.command = command;
    this.exitCode = exitCode;
    this.stdout = stdout;
    this.stderr = stderr;
  }

  /** Return the exit code, which is 128 plus the signal's number if a signal ended the tool. */
  public int exitCode() {
    return exitCode;
  }

  /** Return stdout, read as UTF-8. */
  public String stdout() {
    return new String(stdout, UTF_8);
  }

  /** Return stderr, read as UTF-8. Past 64 KiB, only its start and end are kept. */
  public String stderr() {
    return new String(stderr, UTF_8);
  }

  /**
   * Read the JSON object or array on stdout. Lines before and after it, such as the banner of
   * {@code npm run}, are passed over.
   *
   * @throws ToolFailedException if there is none, or it is malformed or cut off
   */
  public JsonValue json() {
    try {
      return JsonStream.of(new ByteArrayInputStream(stdout), this::failure)
          .next()
          .orElseThrow(() -> failure("it printed no JSON"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Make the exception to throw when this run shows that the tool did not do its job. Its message
   * has the command, the exit code, the problem and both output streams.
   *
   * @param problem a clause such as "it wrote no report"
   */
  public ToolFailedException failure(String problem) {
    return failureAfter("exited with code " + exitCode + ", and " + problem);
  }

  /**
   * Make the exception to throw when this run left nothing to read. If a shell or another launcher
   * could not find the tool, no agent can mend that, so it is a {@link DeclineException}. Otherwise
   * it is a {@link #failure}.
   */
  public RuntimeException noReport(String problem) {
    return MissingTool.isCertain(exitCode, stderr())
        ? new DeclineException(
            "the tool could not start: " + failure(problem).getMessage(),
            "Install the tool, or correct its command.")
        : failure(problem);
  }

  ToolFailedException failureAfter(String ending) {
    return new ToolFailedException(
        "`"
            + Text.clip(Text.escapeControls(String.join(" ", command)), 300)
            + "` "
            + Text.oneLine(ending)
            + shown("stdout", stdout())
            + shown("stderr", stderr()));
  }

  ToolRun withStdout(byte[] whole) {
    return new ToolRun(command, exitCode, whole, stderr);
  }

  private static String shown(String stream, String output) {
    String plain = Text.withoutControls(Text.clip(output, CHARACTERS_SHOWN)).strip();
    return plain.isEmpty() ? "" : "\nIts " + stream + ":\n" + plain;
  }
}
