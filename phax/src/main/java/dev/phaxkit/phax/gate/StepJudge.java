package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.gate.StepResult.Findings;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.phax.provider.Failures;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Judge what one step did. */
public final class StepJudge {
  private StepJudge() {}

  /** Judge a step of any kind. For a log step, the outcome's stdout is its whole log. */
  public static StepResult judge(
      String command, GateStep.Output output, Outcome outcome, ClosedScopes closed) {
    Optional<String> failure = exitFailure(command, outcome);
    if (output == GateStep.Output.LOG || !(outcome.ending() instanceof Ending.Exited)) {
      return failure
          .map(reason -> StepResult.failed(command, reason, log(outcome)))
          .orElseGet(() -> StepResult.of(command, Findings.NONE, ""));
    }
    if (output == GateStep.Output.DIAGNOSTICS) {
      return read(
          command,
          outcome,
          DiagnosticsFormat.DOCUMENT,
          "diagnostics document",
          found -> diagnostics(command, found, failure, closed));
    }
    return read(
        command,
        outcome,
        GateFormat.REPORT,
        "gate report",
        found -> report(command, found, outcome));
  }

  private static <T> StepResult read(
      String command,
      Outcome outcome,
      Format<T> format,
      String document,
      Function<T, StepResult> judge) {
    String exit =
        outcome.ending() instanceof Ending.Exited exited
            ? " (exit code " + exited.code() + ")"
            : "";
    Answer<T> answer = DeclaredProvider.read(StepResult.noun(command), outcome.stdout(), format);
    return answer instanceof Answer.Failed<T> failed
        ? StepResult.failed(
            command,
            failed.reason() + "; the " + document + " counts as missing" + exit,
            log(outcome))
        : judge.apply(answer.orFail());
  }

  private static StepResult diagnostics(
      String command, List<Diagnostic> found, Optional<String> exitFailure, ClosedScopes closed) {
    List<Diagnostic> failing = new ArrayList<>();
    List<Pending> pending = new ArrayList<>();
    String undecided = null;
    for (Diagnostic finding : found) {
      if (finding instanceof Diagnostic.Completion completion
          && closed instanceof ClosedScopes.Some some) {
        List<String> open =
            completion.scopes().stream()
                .filter(scope -> !some.scopes().contains(scope))
                .distinct()
                .toList();
        if (!open.isEmpty()) {
          pending.add(new Pending(completion, open));
          continue;
        }
      } else if (finding instanceof Diagnostic.Completion
          && closed instanceof ClosedScopes.Unknown) {
        undecided = finding.rule();
      }
      failing.add(finding);
    }
    Findings findings = new Findings(failing, List.of(), pending, List.of());
    if (undecided != null) {
      return StepResult.blocked(
          command,
          StepResult.noun(command)
              + " reported the completion finding "
              + Text.quote(undecided)
              + ", and no scope provider is configured to say when it is due: add \"scopes\" to phax.json",
          findings);
    }
    String warning =
        exitFailure
            .filter(unused -> found.isEmpty())
            .map(exit -> exit + " and reported nothing: it passes here, but upstream phax fails it")
            .orElse("");
    return StepResult.of(command, findings, warning);
  }

  private static StepResult report(String command, GateReport report, Outcome outcome) {
    if (report instanceof GateReport.Refused refused) {
      return StepResult.blocked(
          command,
          StepResult.noun(command)
              + " refused to run: "
              + Text.oneLine(refused.reason())
              + " — remedy: "
              + Text.oneLine(refused.remedy()),
          Findings.NONE);
    }
    GateReport.Checked checked = (GateReport.Checked) report;
    return exitFailure(command, outcome)
        .filter(unused -> checked.findings().isEmpty())
        .map(exit -> StepResult.failed(command, exit + " and reported no finding", log(outcome)))
        .orElseGet(
            () ->
                StepResult.of(
                    command,
                    new Findings(List.of(), checked.findings(), List.of(), checked.review()),
                    ""));
  }

  // Stderr is left out of the line, since the log follows it.
  private static Optional<String> exitFailure(String command, Outcome outcome) {
    Outcome silent = new Outcome(outcome.ending(), new byte[0], "", outcome.duration());
    return Failures.ofProcess(StepResult.noun(command), command, silent);
  }

  private static String log(Outcome outcome) {
    String stdout = outcome.stdoutText();
    return stdout.isEmpty() || stdout.endsWith("\n")
        ? stdout + outcome.stderr()
        : stdout + "\n" + outcome.stderr();
  }
}
