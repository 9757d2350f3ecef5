package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Map;

final class GateReportProtocol extends GateReportAnswers {
  @Override
  public Hook hook() {
    return Hook.GATE_REPORT;
  }

  @Override
  public HookSpec spec() {
    return Hooks.GATE_REPORT;
  }

  @Override
  public List<Sample> samples() {
    return Sample.ofPlans(Sample.PLANNED);
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return GateFormat.REQUEST.write(position.gateRequest(repository));
  }
}
