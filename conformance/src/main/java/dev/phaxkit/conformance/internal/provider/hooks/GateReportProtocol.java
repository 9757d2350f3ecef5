package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.List;

final class GateReportProtocol extends GateStepProtocol {
  GateReportProtocol() {
    super(PhaxOutput::gateReport);
  }

  @Override
  public Hook hook() {
    return Hook.GATE_REPORT;
  }

  @Override
  public List<Check> checks() {
    return List.of(Locations.RELATIVE);
  }

  @Override
  public Verdict judgeFailingExit(Object answer, int exitCode) {
    return GateFormat.REPORT.read(answer).value().orElseThrow()
                instanceof GateReport.Checked checked
            && checked.findings().isEmpty()
        ? ProviderRule.EMPTY_EXITS_ZERO.broken(
            "It reported nothing and exited with code "
                + exitCode
                + ", so phax fails the step with its log.")
        : Verdict.passed();
  }
}
