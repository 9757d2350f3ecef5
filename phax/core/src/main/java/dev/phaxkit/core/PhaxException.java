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

  /** Make a failure of some problems: the first is its reason, and the others follow it. */
  public static PhaxException ofAll(ExitCode code, String prefix, List<String> problems) {
    return new PhaxException(code, prefix + problems.get(0), problems.subList(1, problems.size()));
  }

  /** Refuse to go on from the state that git is in. The further lines say how to continue. */
  public static PhaxException git(String reason, String... details) {
    return new PhaxException(ExitCode.GIT_STATE, reason, List.of(details));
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
