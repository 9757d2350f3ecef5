package dev.phaxkit.core.gate;

import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import java.util.ArrayList;
import java.util.List;

/** Judge a diagnostics step. Its document decides, and its exit code does not. */
final class DiagnosticsVerdict {
  private DiagnosticsVerdict() {}

  static StepResult on(FinishedStep step, ClosedScopes closed) {
    return step.judgeDocument(
        DiagnosticsFormat.DOCUMENT, "diagnostics document", found -> judge(step, found, closed));
  }

  private static StepResult judge(FinishedStep step, List<Diagnostic> found, ClosedScopes closed) {
    List<StepFinding> failing = new ArrayList<>();
    List<StepFinding> pending = new ArrayList<>();
    String completionRule = null;
    for (Diagnostic finding : found) {
      List<String> open = List.of();
      if (finding instanceof Diagnostic.Completion completion) {
        completionRule = completion.rule();
        open = closed.openAmong(completion.scopes());
      }
      (open.isEmpty() ? failing : pending).add(new DiagnosticFinding(finding, open));
    }
    StepResult.Findings findings = new StepResult.Findings(failing, pending, List.of());
    if (completionRule != null && closed instanceof ClosedScopes.Unknown) {
      return StepResult.blocked(
          step.name()
              + " reported the completion finding "
              + Text.quote(completionRule)
              + ", and "
              + ClosedScopes.NO_PROVIDER,
          findings);
    }
    String warning =
        step.exitFailure()
            .filter(unused -> found.isEmpty())
            .map(exit -> exit + " and reported nothing: it passes here, but upstream phax fails it")
            .orElse("");
    return step.withFindings(findings, warning);
  }
}
