package dev.phaxkit.phax.lint;

import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Skeleton;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Name the text of a skeleton that its author has not replaced. */
final class PlaceholderCheck {
  private PlaceholderCheck() {}

  static List<LintFinding> check(List<Phase> phases) {
    List<LintFinding> findings = new ArrayList<>();
    for (Phase phase : phases) {
      if (phase.title().equals(Skeleton.PHASE_TITLE)) {
        findings.add(unfilled(phase, "title", Skeleton.PHASE_TITLE));
      }
      if (phase.text().lines().map(String::strip).anyMatch(Skeleton.TASK::equals)) {
        findings.add(unfilled(phase, "task", Skeleton.TASK));
      }
      if (phase.commitSubject().equals(Skeleton.COMMIT_SUBJECT)) {
        findings.add(unfilled(phase, "commit subject", Skeleton.COMMIT_SUBJECT));
      }
      if (phase.commitBody().equals(Skeleton.COMMIT_BODY)) {
        findings.add(unfilled(phase, "commit body", Skeleton.COMMIT_BODY));
      }
    }
    return findings;
  }

  private static LintFinding unfilled(Phase phase, String piece, String placeholder) {
    return LintFinding.warning(
        LintFinding.Check.STRUCTURE,
        phase.id(),
        "the "
            + piece
            + " is still the skeleton's placeholder, "
            + Text.quote(placeholder)
            + ": replace it");
  }
}
