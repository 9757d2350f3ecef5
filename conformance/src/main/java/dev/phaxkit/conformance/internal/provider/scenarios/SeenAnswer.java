package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One call, with its findings and the lines that they pointed at when it was made. */
record SeenAnswer(JudgedCall call, List<SeenFinding> findings) {
  static SeenAnswer of(Session session, JudgedCall call, TreeFiles tree) {
    if (!call.isAnswered() || !session.judge().readsAsThisPhax()) {
      return new SeenAnswer(call, List.of());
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
              tree.has(file),
              line > 0 && line <= text.size() ? text.get(line - 1).strip() : "",
              finding.message(),
              finding.due(),
              finding.completion()
                      && diagnostics.get(findings.size()) instanceof Diagnostic.Completion owed
                  ? owed.scopes()
                  : List.of()));
    }
    return new SeenAnswer(call, findings);
  }

  boolean timedOut() {
    return call.outcome().ending() instanceof Ending.TimedOut;
  }

  boolean hasSameFindingsAs(SeenAnswer other) {
    return isAnswered() && Set.copyOf(findings).equals(Set.copyOf(other.findings));
  }

  /**
   * Return the call's outcome as it would be if the provider had found only some of its findings.
   */
  Outcome outcomeWithOnly(List<SeenFinding> wanted) {
    if (wanted.size() == findings.size()) {
      return call.outcome();
    }
    Set<SeenFinding> kept = Set.copyOf(wanted);
    Map<Object, Object> document = new LinkedHashMap<>((Map<?, ?>) requireNonNull(call.answer()));
    String key = document.containsKey("diagnostics") ? "diagnostics" : "findings";
    List<?> items = (List<?>) requireNonNull(document.get(key));
    document.put(
        key,
        IntStream.range(0, items.size())
            .filter(i -> kept.contains(findings.get(i)))
            .mapToObj(items::get)
            .toList());
    return new Outcome(
        new Ending.Exited(0),
        Json.compact(document).getBytes(UTF_8),
        "",
        call.outcome().duration());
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
    return call.summary().replaceFirst("^Refused:", "it refuses:");
  }

  /** Show this call's request and answer with a verdict about it. */
  Verdict about(Verdict verdict) {
    return call.about(verdict);
  }
}
