package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;

final class GateReportProtocol extends GateReportAnswers {
  @Override
  public Hook hook() {
    return Hook.GATE_REPORT;
  }
}
