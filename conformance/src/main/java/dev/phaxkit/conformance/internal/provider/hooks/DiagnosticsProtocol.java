package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

final class DiagnosticsProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.DIAGNOSTICS;
  }

  @Override
  public List<AnswerCheck> answerChecks() {
    List<AnswerCheck> checks = new ArrayList<>(PlaceChecks.of(this::places));
    checks.add(new AnswerCheck(ProviderRule.SCOPE_PROVIDER, this::scopeProvider));
    return checks;
  }

  @Override
  public List<LocatedFinding> findings(JudgedCall answered) {
    List<Diagnostic> diagnostics = answered.as(DiagnosticsFormat.DOCUMENT);
    return IntStream.range(0, diagnostics.size())
        .mapToObj(i -> finding(i, diagnostics.get(i)))
        .toList();
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    return PlaceChecks.contents(findings(answered), places(answered));
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return GateRenderer.text(
        session.subject().commandText(), GateStep.Output.DIAGNOSTICS, accepted.outcome());
  }

  @Override
  public Verdict judgeFailingExit(Object answer, int exitCode) {
    return answer instanceof Map<?, ?> document && List.of().equals(document.get("diagnostics"))
        ? ProviderRule.EMPTY_EXITS_ZERO.broken(
            "It reported nothing and exited with code "
                + exitCode
                + ", so upstream phax fails the step.")
        : Verdict.passed();
  }

  private static LocatedFinding finding(int index, Diagnostic diagnostic) {
    String file = diagnostic.location().file();
    Integer line = diagnostic.location().line();
    return new LocatedFinding(
        "diagnostics[" + index + "]",
        "",
        diagnostic.rule(),
        diagnostic.message(),
        line == null ? Span.of(file) : Span.of(file, line),
        diagnostic instanceof Diagnostic.Completion,
        null);
  }

  private List<CitedPlace> places(JudgedCall call) {
    return findings(call).stream()
        .map(
            finding ->
                new CitedPlace(
                    finding.field() + ".location.file",
                    finding.field() + ".location.line",
                    finding.location(),
                    !finding.completion() && finding.location().lines() != null))
        .toList();
  }

  private Verdict scopeProvider(JudgedCall call, CheckedRepository tree) {
    List<String> completions =
        findings(call).stream()
            .filter(LocatedFinding::completion)
            .map(LocatedFinding::rule)
            .toList();
    if (completions.isEmpty()) {
      return Verdict.skipped(
          "It reported no completion, and only a completion needs a scope provider.");
    }
    return tree.declares(Hooks.SCOPES)
        ? Verdict.passed()
        : ProviderRule.SCOPE_PROVIDER.unless(
            "No scope provider is declared, and it reports these completions:", completions);
  }
}
