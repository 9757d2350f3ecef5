package dev.phaxkit.phax.lint;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.lint.LintFinding.Check;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turn what the plan auditor says into warnings. */
public final class AuditCheck {
  private AuditCheck() {}

  static List<LintFinding> check(Plan plan, Config config, Path root) {
    return DeclaredProvider.declared(config, Hooks.PLAN_AUDITOR, root)
        .map(auditor -> check(plan, auditor))
        .orElse(List.of());
  }

  static List<LintFinding> check(Plan plan, DeclaredProvider auditor) {
    Answer<List<AuditFinding>> answer =
        auditor.ask(AuditFormat.EXCHANGE, new AuditRequest(plan.plannedPhases()));
    return answer instanceof Answer.Failed<List<AuditFinding>> failed
        ? List.of(LintFinding.warning(Check.ADVISORY, null, failed.reason()))
        : warnings(answer.orFail());
  }

  /** Give one warning for each phase that a finding lists, or one with no phase. */
  public static List<LintFinding> warnings(List<AuditFinding> findings) {
    List<LintFinding> warnings = new ArrayList<>();
    for (AuditFinding finding : findings) {
      if (finding.phases().isEmpty()) {
        warnings.add(LintFinding.warning(Check.ADVISORY, null, finding.message()));
      }
      finding
          .phases()
          .forEach(
              phase -> warnings.add(LintFinding.warning(Check.ADVISORY, phase, finding.message())));
    }
    return warnings;
  }
}
