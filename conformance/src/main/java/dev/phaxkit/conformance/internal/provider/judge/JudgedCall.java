package dev.phaxkit.conformance.internal.provider.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call, judged.
 *
 * @param answer what phax would take from it, if anything
 * @param ignoredKeys the keys of that answer that phax does not read
 * @param isRefusal whether that answer says only that the provider could not do its job
 */
public record JudgedCall(
    Request request,
    Outcome outcome,
    Verdict verdict,
    @Nullable Object answer,
    List<Problem> ignoredKeys,
    boolean isRefusal) {
  /** Tell whether phax can read what the provider printed. */
  public boolean isAccepted() {
    return answer != null;
  }

  /** Tell whether the provider did its job: phax can read the answer, and it is not a refusal. */
  public boolean isAnswered() {
    return isAccepted() && !isRefusal;
  }

  public boolean isFailure() {
    return verdict.status() == Status.FAILED;
  }

  /** Tell whether the provider exited non-zero with a reason, as it may. */
  public boolean isDeclined() {
    return !isAccepted() && !isFailure();
  }

  public boolean isDeclinedOrRefused() {
    return isDeclined() || isRefusal;
  }

  public boolean hasSameAnswerAs(JudgedCall other) {
    return Objects.equals(answer, other.answer);
  }

  public int exitCode() {
    return outcome.ending() instanceof Ending.Exited exited ? exited.code() : -1;
  }

  public boolean diedOfASignal() {
    return Crashes.signal(exitCode()).isPresent();
  }

  /** Return an accepted answer, typed. */
  public <T> T as(Format<T> format) {
    return format.read(requireNonNull(answer)).value().orElseThrow();
  }

  /** Give a finding about this call its request, answer and replay line. */
  public Verdict about(Verdict finding) {
    return finding.isFinding()
        ? finding.withExchange(verdict.request(), verdict.answer()).withReplay(verdict.replay())
        : finding;
  }

  /** Return it with a remark after the message of its verdict. */
  public JudgedCall withRemark(String remark) {
    return new JudgedCall(
        request,
        outcome,
        verdict.withMessage(verdict.message() + remark),
        answer,
        ignoredKeys,
        isRefusal);
  }

  public String summary() {
    return verdict.message().lines().limit(2).collect(joining(" — "));
  }

  /** Show how another accepted answer differs from this one. */
  public String diff(JudgedCall other) {
    return Diffs.unified(
        "answer", Json.pretty(requireNonNull(answer)), Json.pretty(requireNonNull(other.answer)));
  }
}
