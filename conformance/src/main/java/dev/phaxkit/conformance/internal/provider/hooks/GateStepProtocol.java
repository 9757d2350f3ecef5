package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the two kinds of gate step share. */
abstract class GateStepProtocol implements Protocol {
  private final BiFunction<String, Outcome, String> verdict;

  GateStepProtocol(BiFunction<String, Outcome, String> verdict) {
    this.verdict = verdict;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.empty();
  }

  @Override
  public Format<?> requestFormat() {
    return GateFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    return Sample.OF_PLANS;
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    return GateFormat.REQUEST.write(scenario.gateRequest(repository));
  }

  /** Write the gate's verdict as in a last phase, where every scope is closed. */
  @Override
  public String render(JudgedCall reply, Session session) {
    String command = String.join(" ", session.subject().command());
    return verdict.apply(command, reply.outcome());
  }
}
