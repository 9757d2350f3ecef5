package dev.phaxkit.conformance.internal.provider.judge;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges how a provider's process ended, apart from what it printed on stdout. */
final class EndingJudge {
  private static final int LONG_STDERR = 256 << 10;
  private static final int TRACE_END = 6;
  private static final Duration TERM_GRACE = Duration.ofSeconds(2);

  private EndingJudge() {}

  /** Return the verdict on a call whose stdout does not count, or nothing if stdout decides. */
  static Optional<Verdict> withoutAnswer(HookSpec spec, Outcome outcome, String command) {
    if (outcome.ending() instanceof Ending.Exited exited) {
      Optional<Integer> signal = Crashes.signal(exited.code());
      if (signal.isPresent()) {
        return Optional.of(
            crash(
                "It was killed by signal " + signal.get() + " (exit code " + exited.code() + ")",
                outcome));
      }
      if (spec.nonZeroExit() == HookSpec.NonZeroExit.STILL_REPORTS) {
        // The SDK prints a valid document even then, but the step has checked nothing.
        return !outcome.succeeded() && outcome.stdoutText().contains("\"diagnostics-step-failed\"")
            ? Optional.of(
                ProviderRule.CRASH.broken("It could not finish: " + outcome.foldedStderr()))
            : Optional.empty();
      }
    }
    return Failures.ofProcess(spec.noun(), command, outcome)
        .map(line -> verdict(line, outcome, command));
  }

  /** Return the verdict on a process that ended with an error that it did not handle. */
  static Optional<Verdict> uncaught(Outcome outcome, String command) {
    return outcome.ending() instanceof Ending.Exited exited
            && exited.code() != 0
            && Crashes.isCrash(exited.code(), outcome.stderr(), command)
        ? Optional.of(crash("It crashed, with exit code " + exited.code(), outcome))
        : Optional.empty();
  }

  static Optional<Verdict> warning(HookSpec spec, Outcome outcome) {
    Optional<Duration> nearLimit =
        spec.limit().filter(limit -> outcome.duration().compareTo(limit.dividedBy(2)) > 0);
    if (nearLimit.isPresent()) {
      return Optional.of(
          ProviderRule.HEADROOM.broken(
              spec.noun()
                  + " used over half of its limit of "
                  + nearLimit.get().toMillis()
                  + "ms"));
    }
    // Where stdout is read whatever the exit code, stderr is a build log and not a reason.
    if (spec.nonZeroExit() == HookSpec.NonZeroExit.STILL_REPORTS) {
      return Optional.empty();
    }
    if (outcome.stderr().length() > LONG_STDERR) {
      return Optional.of(
          ProviderRule.PLAIN_STDERR.broken(spec.noun() + " wrote over 256 KiB on stderr"));
    }
    if (!outcome.succeeded() && outcome.stderr().indexOf(0x1B) >= 0) {
      return Optional.of(
          ProviderRule.PLAIN_STDERR.broken(
              spec.noun()
                  + " declined with escape sequences in its reason: "
                  + outcome.foldedStderr()));
    }
    return Optional.empty();
  }

  private static Verdict verdict(String line, Outcome outcome, String command) {
    Ending ending = outcome.ending();
    if (ending instanceof Ending.NotStarted) {
      return ProviderRule.COMMAND.broken(line);
    }
    if (ending instanceof Ending.TimedOut late) {
      boolean killed = outcome.duration().compareTo(late.limit().plus(TERM_GRACE)) >= 0;
      return ProviderRule.TIME_LIMIT.broken(
          line
              + (killed ? "\nIt was still there 2 s after SIGTERM, and was killed." : "")
              + (outcome.foldedStderr().isEmpty() ? "" : "\nstderr: " + outcome.foldedStderr()));
    }
    if (!(ending instanceof Ending.Exited)) {
      return ProviderRule.ANSWER_SIZE.broken(line);
    }
    if (outcome.foldedStderr().isEmpty()) {
      return ProviderRule.DECLINE_REASON.broken(
          line
              + " and gave no reason on stderr"
              + (outcome.stdout().length == 0
                  ? ""
                  : "\nIt wrote to stdout, which phax does not read after a non-zero exit."));
    }
    return uncaught(outcome, command).orElse(Verdict.of(Status.PASSED, "Declined: " + line));
  }

  // Both ends of stderr are shown: Python ends a trace with the error, and most others start with
  // it.
  private static Verdict crash(String summary, Outcome outcome) {
    List<String> lines =
        new ArrayList<>(
            Text.withoutControls(outcome.stderr())
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Text.clip(line, 300))
                .toList());
    if (lines.size() > 2 * TRACE_END) {
      lines.subList(TRACE_END, lines.size() - TRACE_END).clear();
      lines.add(TRACE_END, "…");
    }
    return ProviderRule.CRASH.broken(
        summary + (lines.isEmpty() ? "." : ":\n" + String.join("\n", lines)));
  }
}
