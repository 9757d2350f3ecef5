package dev.phaxkit.phax.lint;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Path;
import java.util.List;

/** Turn what the plan auditor says into warnings. */
final class AuditCheck {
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
        : LintFinding.ofAudit(answer.orFail());
  }
}
