package dev.phaxkit.phax.plan;

import org.jspecify.annotations.Nullable;

/** A breach of the plan grammar, at a line counted from 1 and, if it is in one, a phase. */
public record PlanFault(int line, @Nullable String phase, String message) {
  @Override
  public String toString() {
    return "line " + line + ": " + message;
  }
}
