package dev.phaxkit.sdk;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The results that the base has. It pairs today's results with them one to one, following each
 * through git's renames and through the lines that were added or deleted above it.
 */
public final class OldResults {
  private final Map<Fingerprint, Integer> unpaired = new HashMap<>();
  private final Changes changes;
  private final Optional<String> problem;

  OldResults(Collection<Fingerprint> atBase, Changes changes, Optional<String> problem) {
    for (Fingerprint result : atBase) {
      unpaired.put(result, unpaired.getOrDefault(result, 0) + 1);
    }
    this.changes = changes;
    this.problem = problem;
  }

  /** Use results that were found without {@link Base#results}, under the base's paths and lines. */
  public static OldResults of(Collection<Fingerprint> atBase, Changes sinceBase) {
    return new OldResults(atBase, sinceBase, Optional.empty());
  }

  /**
   * Tell whether the base has this result, and use up its twin there. So of three equal results,
   * two are old if the base has two. One on a changed line is never old.
   */
  public boolean pair(Fingerprint now) {
    Fingerprint then =
        new Fingerprint(
            changes.renames().getOrDefault(now.file(), now.file()),
            changes.formerLine(now.file(), now.line()),
            now.hash());
    int left = unpaired.getOrDefault(then, 0);
    if (left > 0) {
      unpaired.put(then, left - 1);
    }
    return left > 0;
  }

  /** Say on one line why the base could not be checked, in which case nothing is old. */
  public Optional<String> problem() {
    return problem;
  }
}
