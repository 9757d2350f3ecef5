package dev.phaxkit.conformance.internal.report;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;

/** Shows one call in a terminal: its request, its output and its verdict. */
public final class CallReport {
  private CallReport() {}

  public static String render(Session session, JudgedCall reply, Verdict verdict) {
    Outcome outcome = reply.outcome();
    String rendering =
        verdict.status() == Status.FAILED ? "" : session.protocol().output(reply, session);
    return section("Arguments", Json.compact(session.subject().command()))
        + section("Directory", session.repository().root().toString())
        + section("Request", reply.request().text())
        + section("Answer", outcome.stdoutText())
        + section("Stderr", outcome.stderr())
        + section(
            "Duration",
            outcome.duration().toMillis()
                + " ms"
                + (reply.exitCode() < 0 ? "" : ", exit code " + reply.exitCode()))
        + section("phax would print", reply.isAccepted() ? rendering : failure(session, reply))
        + conclusion(reply, verdict);
  }

  /** Say whether phax takes an answer and, if not, everything that is wrong with it. */
  public static String conclusion(JudgedCall reply, Verdict verdict) {
    String heading =
        verdict.status() == Status.FAILED
            ? "✗ Refused"
            : reply.isDeclined()
                ? "– Declined"
                : verdict.isFinding() ? "⚠ Accepted, with a warning" : "✓ Accepted";
    return heading
        + "\n"
        + (verdict.isFinding()
            ? FindingRenderer.describe(verdict.withExchange("", "").withReplay(""), verdict.rule())
                .indent(4)
            : "");
  }

  private static String failure(Session session, JudgedCall reply) {
    HookSpec spec = session.subject().spec();
    return Failures.ofProcess(spec.noun(), session.subject().commandText(), reply.outcome())
        .filter(line -> spec.nonZeroExit() == HookSpec.NonZeroExit.DECLINES || reply.exitCode() < 0)
        .or(() -> session.judge().refusalLine(reply))
        .map(line -> "✗ " + line)
        .orElse("");
  }

  private static String section(String heading, String text) {
    return heading
        + "\n"
        + (text.isEmpty() ? "(nothing)\n" : FindingRenderer.visible(text)).indent(4);
  }
}
