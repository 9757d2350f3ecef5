package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the hooks that answer with a gate report share. */
abstract class GateReportAnswers implements Protocol {
  @Override
  public List<AnswerCheck> answerChecks() {
    return PlaceChecks.of(GateReportAnswers::places);
  }

  @Override
  public List<LocatedFinding> findings(JudgedCall answered) {
    List<Finding> findings = listed(answered);
    return IntStream.range(0, findings.size())
        .mapToObj(i -> LocatedFinding.of(i, findings.get(i), null))
        .toList();
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    return PlaceChecks.contents(findings(answered), places(answered));
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return GateRenderer.text(
        session.subject().commandText(), GateStep.Output.GATE_REPORT, accepted.outcome());
  }

  @Override
  public Optional<String> refusalIn(Object answer) {
    return report(answer) instanceof GateReport.Refused refused
        ? Optional.of(refused.reason())
        : Optional.empty();
  }

  @Override
  public Verdict judgeFailingExit(Object answer, int exitCode) {
    return report(answer) instanceof GateReport.Checked checked && checked.findings().isEmpty()
        ? ProviderRule.EMPTY_EXITS_ZERO.broken(
            "It reported nothing and exited with code "
                + exitCode
                + ", so phax fails the step with its log.")
        : Verdict.passed();
  }

  private static GateReport report(Object answer) {
    return GateFormat.REPORT.read(answer).value().orElseThrow();
  }

  private static List<Finding> listed(JudgedCall call) {
    return call.as(GateFormat.REPORT) instanceof GateReport.Checked checked
        ? checked.findings()
        : List.of();
  }

  private static List<CitedPlace> places(JudgedCall call) {
    List<Finding> findings = listed(call);
    return IntStream.range(0, findings.size())
        .boxed()
        .flatMap(i -> CitedPlace.of("findings[" + i + "]", findings.get(i)))
        .toList();
  }
}
