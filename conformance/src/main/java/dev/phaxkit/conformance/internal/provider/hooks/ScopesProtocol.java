package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class ScopesProtocol implements Protocol {
  /**
   * More phases than other hooks are asked about, since the answers are compared with each other.
   */
  private static final Sample PLANNED = Sample.planned(6);

  @Override
  public Hook hook() {
    return Hook.SCOPES;
  }

  @Override
  public List<Sample> samples() {
    return Sample.ofPlans(PLANNED);
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return ScopesFormat.REQUEST.write(new ScopesRequest(position.phase(), position.plan()));
  }

  @Override
  public List<Check> checks() {
    return List.of(Check.of(ProviderRule.SCOPES_GROW, ScopesProtocol::grow));
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    return List.of(new Evidence.Items("closed scope", answered.as(ScopesFormat.ANSWER)));
  }

  /** phax acts on the closed scopes, and prints nothing of them. */
  @Override
  public String render(JudgedCall accepted, Session session) {
    return "";
  }

  private static Verdict grow(Session session) {
    List<JudgedCall> calls = session.survey().answered(List.of(PLANNED));
    if (calls.size() < 2) {
      return Verdict.skipped(
          "This check compares two phases, and the provider answered for only one.");
    }
    boolean closedEarly = false;
    for (int i = 1; i < calls.size(); i++) {
      JudgedCall earlier = calls.get(i - 1);
      JudgedCall later = calls.get(i);
      Set<String> reopened = new LinkedHashSet<>(earlier.as(ScopesFormat.ANSWER));
      closedEarly |= !reopened.isEmpty();
      later.as(ScopesFormat.ANSWER).forEach(reopened::remove);
      if (!reopened.isEmpty()) {
        return later.about(
            ProviderRule.SCOPES_GROW.unless(
                "These were closed in " + phase(earlier) + " and are open in " + phase(later) + ":",
                reopened));
      }
    }
    return closedEarly
        ? Verdict.passed()
        : Verdict.skipped(
            "It closed no scope before the last phase. Give --plan a plan that finishes one earlier.");
  }

  private static String phase(JudgedCall call) {
    return call.request().as(ScopesFormat.REQUEST).orElseThrow().phase();
  }
}
