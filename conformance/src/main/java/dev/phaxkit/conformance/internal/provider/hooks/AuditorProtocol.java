package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.DocumentChecks;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintRenderer;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

final class AuditorProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.PLAN_AUDITOR;
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return AuditFormat.REQUEST.write(new AuditRequest(position.plan()));
  }

  @Override
  public List<AnswerCheck> answerChecks() {
    return List.of(
        DocumentChecks.MESSAGES,
        new AnswerCheck(ProviderRule.KNOWN_PHASES, (call, tree) -> knownPhases(call)));
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    return List.of(new Evidence.Items(Evidence.FINDING, answered.as(AuditFormat.ANSWER)));
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return LintRenderer.text("plan.md", LintFinding.ofAudit(accepted.as(AuditFormat.ANSWER)));
  }

  private static Verdict knownPhases(JudgedCall call) {
    Optional<AuditRequest> request = call.request().as(AuditFormat.REQUEST);
    List<AuditFinding> findings = call.as(AuditFormat.ANSWER);
    if (request.isEmpty() || findings.stream().allMatch(finding -> finding.phases().isEmpty())) {
      return Verdict.skipped(
          "No finding named a phase. Give --plan a plan that the auditor objects to.");
    }
    Set<String> sent = request.get().phases().stream().map(PlannedPhase::id).collect(toSet());
    List<Problem> problems = new ArrayList<>();
    for (int i = 0; i < findings.size(); i++) {
      for (String id : findings.get(i).phases()) {
        if (!sent.contains(id)) {
          problems.add(new Problem("findings[" + i + "].phases", id));
        }
      }
    }
    return ProviderRule.KNOWN_PHASES.unless("It names phases that it was not sent:", problems);
  }
}
