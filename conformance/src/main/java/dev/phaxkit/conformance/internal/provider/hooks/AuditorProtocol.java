package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

final class AuditorProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.PLAN_AUDITOR;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.of(Hooks.PLAN_AUDITOR);
  }

  @Override
  public Format<?> requestFormat() {
    return AuditFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    return Sample.OF_PLANS;
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    return AuditFormat.REQUEST.write(new AuditRequest(scenario.plan()));
  }

  @Override
  public List<Check> checks() {
    return List.of(
        Check.of(
            ProviderRule.KNOWN_PHASES,
            session -> session.judgeEach(samples(), AuditorProtocol::knownPhases)));
  }

  @Override
  public String render(JudgedCall reply, Session session) {
    return PhaxOutput.audit(reply.as(AuditFormat.ANSWER));
  }

  private static Verdict knownPhases(JudgedCall reply) {
    Set<String> sent =
        reply.request().as(AuditFormat.REQUEST).phases().stream()
            .map(PlannedPhase::id)
            .collect(toSet());
    List<AuditFinding> findings = reply.as(AuditFormat.ANSWER);
    List<Problem> problems =
        IntStream.range(0, findings.size())
            .boxed()
            .flatMap(
                i ->
                    findings.get(i).phases().stream()
                        .filter(id -> !sent.contains(id))
                        .map(id -> new Problem("findings[" + i + "].phases", id)))
            .toList();
    return ProviderRule.KNOWN_PHASES.unless("It names phases that it was not sent:", problems);
  }
}
