package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One call, with its findings and the lines that they pointed at when it was made. */
record SeenAnswer(Session session, JudgedCall call, List<SeenFinding> findings) {
  static SeenAnswer of(Session session, JudgedCall call, TreeFiles tree) {
    if (!call.isAnswered() || !session.judge().readsAsThisPhax()) {
      return new SeenAnswer(session, call, List.of());
    }
    List<LocatedFinding> reported = session.protocol().findings(call);
    List<Diagnostic> diagnostics =
        reported.stream().anyMatch(LocatedFinding::completion)
            ? call.as(DiagnosticsFormat.DOCUMENT)
            : List.of();
    Map<String, List<String>> lines = new HashMap<>();
    List<SeenFinding> findings = new ArrayList<>();
    for (LocatedFinding finding : reported) {
      String file = finding.location().file();
      Span.Lines span = finding.location().lines();
      int line = span == null ? Expectation.NO_LINE : span.start();
      List<String> text =
          lines.computeIfAbsent(file, path -> tree.text(path).orElse("").lines().toList());
      findings.add(
          new SeenFinding(
              finding.id(),
              finding.rule(),
              file,
              line,
              line > 0 && line <= text.size() ? text.get(line - 1).strip() : "",
              finding.message(),
              finding.due(),
              finding.completion()
                      && diagnostics.get(findings.size()) instanceof Diagnostic.Completion owed
                  ? owed.scopes()
                  : List.of()));
    }
    return new SeenAnswer(session, call, findings);
  }

  String provider() {
    return session.subject().name();
  }

  boolean isAnswered() {
    return call.isAnswered();
  }

  /** Tell whether it lets a gate pass: it has no finding, and the provider exited with 0. */
  boolean isClean() {
    return isAnswered() && findings.isEmpty() && call.exitCode() == 0;
  }

  /** Say why a call has no answer. */
  String whyUnanswered() {
    return call.isRefusal()
        ? "it refuses: "
            + Text.oneLine(session.protocol().refusalIn(requireNonNull(call.answer())).orElse(""))
        : call.summary();
  }

  /** Show this call's request and answer with a verdict about it. */
  Verdict about(Verdict verdict) {
    return call.about(verdict);
  }
}
