package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.schemas.brief.Due;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding in the terms that gate reports, diagnostics and briefs share.
 *
 * @param id empty for a diagnostic, which has none
 * @param line the line where it starts, or {@link Expectation#NO_LINE}
 * @param fileExists whether the tree had the file when the provider was called
 * @param source the text of that line when the provider was called, or empty
 * @param due what a brief said, or null
 * @param scopes the scopes that a completion waits for, or none for any other finding
 */
record SeenFinding(
    String id,
    String rule,
    String file,
    int line,
    boolean fileExists,
    String source,
    String message,
    @Nullable Due due,
    List<String> scopes) {

  boolean isSameRuleAndFile(SeenFinding other) {
    return rule.equals(other.rule) && file.equals(other.file);
  }

  @Override
  public String toString() {
    return rule + " at " + file + (line > 0 ? ":" + line : "");
  }
}
