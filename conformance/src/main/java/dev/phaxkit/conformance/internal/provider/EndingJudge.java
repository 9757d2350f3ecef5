package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Judge how a provider's process ended, apart from what it printed on stdout. */
final class EndingJudge {
  private static final int LONG_STDERR = 256 << 10;
  private static final int TRACE_END = 6;
  private static final int CANNOT_EXECUTE = 126;
  private static final Duration TERM_GRACE = Duration.ofSeconds(2);

  /** How Python, the JVM, Node, Go, Rust and shells die of an error that nothing handled. */
  private static final Pattern CRASH =
      Pattern.compile(
          "^Traceback \\(most recent call last\\)|^Exception in thread |^[ \\t]+at .{1,300}:\\d+\\)?$|^panic: "
              + "|^thread '.{1,80}'.{0,20} panicked|^\\S{1,200}: (line )?\\d+: |^jq: error",
          Pattern.MULTILINE);

  /** How the SDK words a handler's own fault, which it turns into a decline. */
  private static final Pattern SDK_FAULT =
      Pattern.compile(
          " \\(at [^\\s:]{1,200}:-?\\d+\\)$|^phax would refuse this answer: |^the handler returned null",
          Pattern.MULTILINE);

  private EndingJudge() {}

  /** Return the verdict on a call whose stdout phax does not read. */
  static Optional<Verdict> withoutAnswer(Protocol protocol, Outcome outcome, String command) {
    if (protocol.isGateStep() && outcome.ending() instanceof Ending.Exited) {
      // The SDK prints a valid document even then, but the step has checked nothing.
      return !outcome.succeeded() && outcome.stdoutText().contains("\"diagnostics-step-failed\"")
          ? Optional.of(ProviderRule.CRASH.broken("It could not finish: " + outcome.foldedStderr()))
          : Optional.empty();
    }
    return PhaxOutput.processFailure(protocol.noun(), command, outcome)
        .map(line -> verdict(line, outcome));
  }

  static Optional<Verdict> warning(Protocol protocol, Outcome outcome, Duration limit) {
    if (protocol.isGateStep()) {
      return Optional.empty();
    }
    if (outcome.duration().compareTo(limit.dividedBy(2)) > 0) {
      return Optional.of(
          ProviderRule.HEADROOM.broken(
              protocol.noun() + " used over half of its limit of " + limit.toMillis() + "ms"));
    }
    if (outcome.stderr().length() > LONG_STDERR) {
      return Optional.of(
          ProviderRule.PLAIN_STDERR.broken(protocol.noun() + " wrote over 256 KiB on stderr"));
    }
    if (!outcome.succeeded() && outcome.stderr().indexOf(0x1B) >= 0) {
      return Optional.of(
          ProviderRule.PLAIN_STDERR.broken(
              protocol.noun()
                  + " declined with escape sequences in its reason: "
                  + outcome.foldedStderr()));
    }
    return Optional.empty();
  }

  private static Verdict verdict(String line, Outcome outcome) {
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
    if (!(ending instanceof Ending.Exited exited)) {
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
    if (exited.code() == CANNOT_EXECUTE
        || exited.code() == CANNOT_EXECUTE + 1
        || SDK_FAULT.matcher(outcome.stderr()).find()
        || CRASH.matcher(outcome.stderr()).find()) {
      return ProviderRule.CRASH.broken(
          "It crashed, with exit code " + exited.code() + ":\n" + ends(outcome.stderr()));
    }
    return Verdict.of(Status.PASSED, "Declined: " + line);
  }

  // Python ends a trace with the error, and most others start with it.
  private static String ends(String stderr) {
    List<String> lines =
        new ArrayList<>(
            Text.withoutControls(stderr)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Text.clip(line, 300))
                .toList());
    if (lines.size() > 2 * TRACE_END) {
      lines.subList(TRACE_END, lines.size() - TRACE_END).clear();
      lines.add(TRACE_END, "…");
    }
    return String.join("\n", lines);
  }
}
