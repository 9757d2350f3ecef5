package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import org.jspecify.annotations.Nullable;

/**
 * A finding of any hook, in one shape.
 *
 * @param field where the answer holds it, such as {@code findings[2]}
 * @param id empty for a diagnostic, which has none
 * @param completion whether it is a diagnostic that reports work still owed
 * @param due when a brief says that it must be mended, or null
 */
public record LocatedFinding(
    String field,
    String id,
    String rule,
    String message,
    Span location,
    boolean completion,
    @Nullable Due due) {
  /** Take the finding at some index of a gate report or a brief. */
  public static LocatedFinding of(int index, Finding finding, @Nullable Due due) {
    return new LocatedFinding(
        "findings[" + index + "]",
        finding.id(),
        finding.rule(),
        finding.message(),
        finding.location(),
        false,
        due);
  }

  /** Return the file, without the {@code ./} that some tools put before it. */
  public String file() {
    return location.file().replaceFirst("^(\\./)+", "");
  }
}
