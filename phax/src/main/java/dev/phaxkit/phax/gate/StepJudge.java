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
  private final String noun;
  private final String command;
  private final Outcome outcome;

  /** The noun is what messages call the step, with its command. */
  StepJudge(String noun, String command, Outcome outcome) {
    this.noun = noun;
    this.command = command;
    this.outcome = outcome;
  }

  /** Judge a step of any kind. For a log step, the outcome's stdout is its whole log. */
  public static StepResult judge(
      String command, GateStep.Output output, Outcome outcome, ClosedScopes closed) {
    return new StepJudge(StepResult.noun(command), command, outcome).judge(output, closed);
  }

  StepResult judge(GateStep.Output output, ClosedScopes closed) {
    Optional<String> failure = exitFailure();
    if (output == GateStep.Output.LOG || !(outcome.ending() instanceof Ending.Exited)) {
      return failure
          .map(reason -> StepResult.failed(command, reason, log()))
          .orElseGet(() -> StepResult.of(noun, command, Findings.NONE, ""));
    }
    if (output == GateStep.Output.DIAGNOSTICS) {
      return read(
          DiagnosticsFormat.DOCUMENT,
          "diagnostics document",
          found -> diagnostics(found, failure, closed));
    }
    return read(GateFormat.REPORT, "gate report", this::report);
  }

  private <T> StepResult read(Format<T> format, String document, Function<T, StepResult> judge) {
    String exit =
        outcome.ending() instanceof Ending.Exited exited
            ? " (exit code " + exited.code() + ")"
            : "";
    Answer<T> answer = DeclaredProvider.read(noun, outcome.stdout(), format);
    return answer instanceof Answer.Failed<T> failed
        ? StepResult.failed(
            command, failed.reason() + "; the " + document + " counts as missing" + exit, log())
        : judge.apply(answer.orFail());
  }

  private StepResult diagnostics(
      List<Diagnostic> found, Optional<String> exitFailure, ClosedScopes closed) {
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
          noun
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
    return StepResult.of(noun, command, findings, warning);
  }

  private StepResult report(GateReport report) {
    if (report instanceof GateReport.Refused refused) {
      return StepResult.blocked(
          command,
          noun
              + " refused to run: "
              + Text.oneLine(refused.reason())
              + " — remedy: "
              + Text.oneLine(refused.remedy()),
          Findings.NONE);
    }
    GateReport.Checked checked = (GateReport.Checked) report;
    return exitFailure()
        .filter(unused -> checked.findings().isEmpty())
        .map(exit -> StepResult.failed(command, exit + " and reported no finding", log()))
        .orElseGet(
            () ->
                StepResult.of(
                    noun,
                    command,
                    new Findings(List.of(), checked.findings(), List.of(), checked.review()),
                    ""));
  }

  // The reason leaves stderr out, because the whole log is shown after it.
  private Optional<String> exitFailure() {
    Outcome silent = new Outcome(outcome.ending(), new byte[0], "", outcome.duration());
    return Failures.ofProcess(noun, command, silent);
  }

  private String log() {
    String stdout = outcome.stdoutText();
    return stdout.isEmpty() || stdout.endsWith("\n")
        ? stdout + outcome.stderr()
        : stdout + "\n" + outcome.stderr();
  }
}
