package dev.phaxkit.phax.lint;

import org.jspecify.annotations.Nullable;

/** One row of {@code phax plans lint}. Its phase is null if it concerns the whole plan. */
public record LintFinding(Level severity, Check check, @Nullable String phase, String message) {
  /** Whether a finding fails the lint. */
  public enum Level {
    ERROR,
    WARNING
  }

  /** The check that made a finding. */
  public enum Check {
    STRUCTURE,
    FILES,
    COMMANDS,
    MODELS,
    GATE_PROFILE,
    ACCEPTANCE,
    INTERACTIVE,
    ADVISORY
  }

  static LintFinding error(Check check, @Nullable String phase, String message) {
    return new LintFinding(Level.ERROR, check, phase, message);
  }

  static LintFinding warning(Check check, @Nullable String phase, String message) {
    return new LintFinding(Level.WARNING, check, phase, message);
  }

  public boolean isError() {
    return severity == Level.ERROR;
  }
}
