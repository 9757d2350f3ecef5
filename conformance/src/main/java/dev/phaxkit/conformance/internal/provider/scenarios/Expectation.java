package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.schemas.brief.Due;
import org.jspecify.annotations.Nullable;

/**
 * A finding that a scenario must draw.
 *
 * @param line a line's number, {@link #ANY_LINE} or {@link #NO_LINE}
 * @param due what the brief must say of it, or null for anything
 * @param pending whether it must be a pending completion, or null for either
 */
record Expectation(
    String rule, String file, int line, @Nullable Due due, @Nullable Boolean pending) {
  static final int ANY_LINE = -1;
  static final int NO_LINE = 0;

  static Expectation at(String rule, String file, int line) {
    return new Expectation(rule, file, line, null, null);
  }

  Expectation onLine(int other) {
    return new Expectation(rule, file, other, due, pending);
  }

  boolean isMetBy(SeenFinding finding) {
    return rule.equals(finding.rule())
        && file.equals(finding.file())
        && (line == ANY_LINE || line == finding.line());
  }

  /** Return it without what it says about when the finding is due. */
  Expectation place() {
    return at(rule, file, line);
  }

  @Override
  public String toString() {
    return rule + " at " + file + (line > 0 ? ":" + line : "");
  }
}
