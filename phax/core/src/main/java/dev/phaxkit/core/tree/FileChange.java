package dev.phaxkit.core.tree;

import org.jspecify.annotations.Nullable;

/**
 * A change that an agent is answerable for.
 *
 * @param before the text that the agent found, or null if there was no such file. It is empty for a
 *     file whose text was not asked for.
 * @param after the text now, in the same way
 * @param byGate whether a gate step wrote it, which it may have done by running the agent's code
 * @param ignoresWork whether it is a .gitignore with a new rule that matches another changed file
 */
public record FileChange(
    String path,
    @Nullable String before,
    @Nullable String after,
    boolean byGate,
    boolean ignoresWork) {
  /** Return "added", "deleted" or "modified". */
  public String verb() {
    return before == null ? "added" : after == null ? "deleted" : "modified";
  }
}
