package dev.phaxkit.core;

import java.util.List;
import java.util.stream.Stream;

/** An expected failure: one line that names the cause, any further lines, and the exit code. */
public final class PhaxException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final ExitCode exitCode;
  private final List<String> details;

  public PhaxException(ExitCode exitCode, String reason) {
    this(exitCode, reason, List.of());
  }

  public PhaxException(ExitCode exitCode, String reason, List<String> details) {
    super(reason);
    this.exitCode = exitCode;
    this.details = List.copyOf(details);
  }

  public ExitCode exitCode() {
    return exitCode;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  /** Return the reason, and then the further lines. */
  public List<String> lines() {
    return Stream.concat(Stream.of(reason()), details.stream()).toList();
  }

  public List<String> details() {
    return details;
  }
}
