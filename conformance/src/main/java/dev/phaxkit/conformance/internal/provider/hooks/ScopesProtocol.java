package dev.phaxkit.conformance.internal.provider.hooks;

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
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

final class ScopesProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.SCOPES;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.of(Hooks.SCOPES);
  }

  @Override
  public Format<?> requestFormat() {
    return ScopesFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    return Sample.OF_PLANS;
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    return ScopesFormat.REQUEST.write(new ScopesRequest(scenario.phase(), scenario.plan()));
  }

  @Override
  public List<Check> checks() {
    return List.of(Check.of(ProviderRule.SCOPES_GROW, ScopesProtocol::grow));
  }

  /** phax acts on the closed scopes, and prints nothing of them. */
  @Override
  public String render(JudgedCall reply, Session session) {
    return "";
  }

  private static Verdict grow(Session session) {
    List<JudgedCall> replies = session.accepted(List.of(Sample.PLANNED));
    if (replies.size() < 2) {
      return Verdict.skipped("It takes answers for two phases to compare.");
    }
    for (int i = 1; i < replies.size(); i++) {
      Set<String> reopened = new LinkedHashSet<>(replies.get(i - 1).as(ScopesFormat.ANSWER));
      replies.get(i).as(ScopesFormat.ANSWER).forEach(reopened::remove);
      if (!reopened.isEmpty()) {
        return replies
            .get(i)
            .about(
                ProviderRule.SCOPES_GROW.unless(
                    "These were closed in "
                        + phase(replies.get(i - 1))
                        + " and are open in "
                        + phase(replies.get(i))
                        + ":",
                    reopened));
      }
    }
    return Verdict.passed();
  }

  private static String phase(JudgedCall reply) {
    return reply.request().as(ScopesFormat.REQUEST).phase();
  }
}
