package dev.phaxkit.conformance.internal.provider.scenarios;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Tell the findings that a change drew from those that the tree had before. */
final class NewFindings {
  /**
   * Ways to recognise an old finding, the surest first. Line numbers are not among them, since the
   * change may have moved the lines. An empty key recognises nothing.
   */
  private static final List<Function<SeenFinding, String>> KEYS =
      List.of(
          finding -> finding.source().isEmpty() ? "" : finding.source() + finding.message(),
          SeenFinding::source,
          SeenFinding::id,
          SeenFinding::message);

  private NewFindings() {}

  /** Return the findings after a change, less one for each finding before it. */
  static List<SeenFinding> of(List<SeenFinding> before, List<SeenFinding> after) {
    List<SeenFinding> old = before;
    List<SeenFinding> fresh = after;
    for (Function<SeenFinding, String> key : KEYS) {
      List<SeenFinding> unmatched = without(fresh, old, key);
      old = without(old, fresh, key);
      fresh = unmatched;
    }
    return fresh;
  }

  private static List<SeenFinding> without(
      List<SeenFinding> findings, List<SeenFinding> others, Function<SeenFinding, String> key) {
    Function<SeenFinding, List<String>> identity =
        finding -> List.of(finding.rule(), finding.file(), key.apply(finding));
    Map<List<String>, Integer> left = new HashMap<>();
    others.forEach(other -> left.merge(identity.apply(other), 1, Integer::sum));
    List<SeenFinding> kept = new ArrayList<>();
    for (SeenFinding finding : findings) {
      if (key.apply(finding).isEmpty()
          || left.merge(identity.apply(finding), -1, Integer::sum) < 0) {
        kept.add(finding);
      }
    }
    return kept;
  }
}
