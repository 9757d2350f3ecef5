package dev.phaxkit.core.gate;

import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.List;
import java.util.Optional;

/** Judge a step that prints a gate report. It passes with no finding and exit code 0. */
final class GateReportVerdict {
  private GateReportVerdict() {}

  static StepResult on(FinishedStep step) {
    return step.judgeDocument(GateFormat.REPORT, "gate report", report -> judge(step, report));
  }

  private static StepResult judge(FinishedStep step, GateReport report) {
    if (report instanceof GateReport.Refused refused) {
      return StepResult.blocked(
          step.name()
              + " refused to run: "
              + Text.oneLine(refused.reason())
              + " — remedy: "
              + Text.oneLine(refused.remedy()),
          StepResult.Findings.NONE);
    }
    GateReport.Checked checked = (GateReport.Checked) report;
    Optional<String> exit = step.exitFailure();
    if (exit.isPresent() && checked.findings().isEmpty()) {
      return step.failedWithLog(exit.get() + " and reported no finding");
    }
    List<StepFinding> failing =
        checked.findings().stream().<StepFinding>map(ReportedFinding::new).toList();
    return step.withFindings(new StepResult.Findings(failing, List.of(), checked.review()), "");
  }
}
