package dev.phaxkit.core.plan;

import org.jspecify.annotations.Nullable;

/** Something wrong in a plan's text, at a line counted from 1 and, if it is in one, a phase. */
public record PlanFault(Kind kind, int line, @Nullable String phase, String message) {
  /** What a fault is about. Only a fault of structure keeps the plan from parsing. */
  public enum Kind {
    STRUCTURE,
    ACCEPTANCE_LABEL,
    MODE_LABEL,
    /** A gate profile is named somewhere that is not read. */
    UNREAD_GATE_PROFILE
  }

  @Override
  public String toString() {
    return "line " + line + ": " + message;
  }
}
