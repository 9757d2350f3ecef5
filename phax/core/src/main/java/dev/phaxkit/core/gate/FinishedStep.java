package dev.phaxkit.core.gate;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A step that has run, and the verdicts that can be given on it.
 *
 * @param kind what messages call it, such as "gate step"
 */
record FinishedStep(String kind, String command, Outcome outcome) {
  /** How the SDK ends the one line in which it reports an exception of the provider's. */
  private static final Pattern CRASH = Pattern.compile("(?s).* \\(at [^\\s:]+:-?\\d+\\)\\s*");

  /** Return what a message about it starts with. */
  String name() {
    return kind + " " + Markdown.code(command);
  }

  /** Say how its process failed, if it did. Stderr is left out, because the log is shown too. */
  Optional<String> exitFailure() {
    Outcome silent = new Outcome(outcome.ending(), new byte[0], "", outcome.duration());
    return Failures.ofProcess(name(), command, silent);
  }

  /**
   * Judge the document that it printed. With no valid document it fails, whatever its exit code.
   */
  <T> StepResult judgeDocument(Format<T> format, String document, Function<T, StepResult> judge) {
    if (!(outcome.ending() instanceof Ending.Exited exited)) {
      return failedWithLog(exitFailure().orElseThrow());
    }
    Answer<T> answer = DeclaredProvider.read(name(), outcome.stdout(), format);
    StepResult result =
        answer instanceof Answer.Failed<T> failed
            ? failedWithLog(
                failed.reason()
                    + "; the "
                    + document
                    + " counts as missing (exit code "
                    + exited.code()
                    + ")")
            : judge.apply(answer.orFail());
    return result.status() == StepResult.Status.FAILED
            && exited.code() != 0
            && CRASH.matcher(outcome.stderr()).matches()
        ? new StepResult(
            result.status(),
            name() + " crashed: " + outcome.foldedStderr(),
            result.findings(),
            result.log(),
            result.warning())
        : result;
  }

  /** It passes unless some finding fails it. */
  StepResult withFindings(StepResult.Findings findings, String warning) {
    int count = findings.failing().size();
    return count == 0
        ? new StepResult(StepResult.Status.PASSED, "", findings, "", warning)
        : new StepResult(
            StepResult.Status.FAILED,
            name() + " reported " + Text.count(count, "failing finding"),
            findings,
            "",
            warning);
  }

  StepResult failedWithLog(String reason) {
    String stdout = outcome.stdoutText();
    String log =
        stdout + (stdout.isEmpty() || stdout.endsWith("\n") ? "" : "\n") + outcome.stderr();
    return new StepResult(
        StepResult.Status.FAILED, Text.oneLine(reason), StepResult.Findings.NONE, log, "");
  }
}
