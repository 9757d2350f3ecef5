package dev.phaxkit.core.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.StepResult.Status;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepJudgeTest {
  private static final Location PLACE = Location.of("src/a.ts", 3);
  private static final Diagnostic INVARIANT =
      new Diagnostic.Invariant("no-cycles", PLACE, "a\nuses b", "Cut it.");
  private static final Diagnostic COMPLETION =
      new Diagnostic.Completion(
          "wired", Location.of("src/b.ts"), "not wired", "Wire it.", List.of("core", "cli"));
  private static final Finding FINDING =
      new Finding(
          "f1",
          "no-io",
          Span.of("a.ts", 2, 4),
          "reads a file",
          List.of(new Finding.Related(Span.of("b.ts"), "calls it")),
          new Guide("Pass it in", "docs/io.md"));

  private static byte[] document(String name) {
    return switch (name) {
      case "empty" -> DiagnosticsFormat.DOCUMENT.encode(List.of());
      case "invariant" -> DiagnosticsFormat.DOCUMENT.encode(List.of(INVARIANT));
      case "completion" -> DiagnosticsFormat.DOCUMENT.encode(List.of(COMPLETION));
      case "both" -> DiagnosticsFormat.DOCUMENT.encode(List.of(COMPLETION, INVARIANT));
      case "clean" ->
          GateFormat.REPORT.encode(
              new GateReport.Checked(List.of(), List.of(new GateReport.ReviewNote("ops", "look"))));
      case "finding" -> GateFormat.REPORT.encode(GateReport.checked(List.of(FINDING)));
      case "refused" -> GateFormat.REPORT.encode(GateReport.refused("no database", "start it"));
      default -> name.getBytes(UTF_8);
    };
  }

  private static GateResult judge(
      GateStep.Output output, String document, int exit, String closed) {
    ClosedScopes scopes =
        switch (closed) {
          case "all" -> new ClosedScopes.All();
          case "unknown" -> new ClosedScopes.Unknown();
          default -> new ClosedScopes.Some(Set.of(closed.split(" ", -1)));
        };
    Outcome outcome =
        new Outcome(new Ending.Exited(exit), document(document), "noise", Duration.ZERO);
    return new GateResult(List.of(StepJudge.judge("check", output, outcome, scopes)));
  }

  @ParameterizedTest
  @CsvSource({
    "LOG, invariant, 0, all, PASSED, 0, false",
    "LOG, empty, 1, all, FAILED, 0, true",
    "DIAGNOSTICS, '', 0, all, FAILED, 0, true",
    "DIAGNOSTICS, {}, 0, all, FAILED, 0, true",
    "DIAGNOSTICS, empty, 1, unknown, PASSED, 0, false",
    "DIAGNOSTICS, invariant, 0, unknown, FAILED, 0, false",
    "DIAGNOSTICS, completion, 0, all, FAILED, 0, false",
    "DIAGNOSTICS, completion, 0, core cli, FAILED, 0, false",
    "DIAGNOSTICS, completion, 1, core, PASSED, 1, false",
    "DIAGNOSTICS, both, 0, core, FAILED, 1, false",
    "DIAGNOSTICS, completion, 0, unknown, BLOCKED, 0, false",
    "GATE_REPORT, finding, 0, all, FAILED, 0, false",
    "GATE_REPORT, clean, 0, all, PASSED, 0, false",
    "GATE_REPORT, clean, 1, all, FAILED, 0, true",
    "GATE_REPORT, empty, 0, all, FAILED, 0, true",
    "GATE_REPORT, refused, 0, all, BLOCKED, 0, false"
  })
  void eachResultHasItsVerdict(
      GateStep.Output output,
      String document,
      int exit,
      String closed,
      Status status,
      int pending,
      boolean log) {
    GateResult result = judge(output, document, exit, closed);

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.pending()).hasSize(pending);
    assertThat(GateRenderer.text(result).contains("noise")).isEqualTo(log);
  }

  @Test
  void theAgentIsToldTheFailingFindingsAndThenTheOptionalOnes() {
    assertThat(GateRenderer.text(judge(GateStep.Output.DIAGNOSTICS, "both", 1, "core")))
        .isEqualTo(
            """
        The gate failed: gate step `check` reported 1 failing finding

        ## Failing findings

        - no-cycles at src/a.ts:3 — a uses b
          Repair: Cut it.

        ## Optional work

        These findings are pending: each fails the gate only once all its scopes are closed.

        - wired at src/b.ts — not wired
          Repair: Wire it.
          Open scopes: cli
        """);
  }

  @Test
  void aFindingThatThePreviousAttemptGaveIsStillFailing() {
    GateResult result = judge(GateStep.Output.GATE_REPORT, "finding", 0, "all");

    assertThat(GateRenderer.fixPrompt(result, Set.of("other"), "")).doesNotContain("still failing");
    assertThat(GateRenderer.fixPrompt(result, result.failingIds(), ""))
        .contains(
            """
        - no-io at a.ts:2-4 — reads a file (still failing)
          Related: b.ts — calls it
          Guide: Pass it in (read docs/io.md)
        """);
  }

  @Test
  void reviewNotesAndWarningsAreForThePersonAlone() {
    GateResult noted = judge(GateStep.Output.GATE_REPORT, "clean", 0, "all");

    assertThat(GateRenderer.text(noted)).isEqualTo("The gate passed.\n");
    assertThat(GateRenderer.reviewSection(noted.review())).isEqualTo("For review:\n- ops: look\n");
    assertThat(judge(GateStep.Output.DIAGNOSTICS, "empty", 1, "all").warnings())
        .singleElement()
        .asString()
        .contains("upstream");
  }

  @Test
  void aLogKeepsItsEndsAndCannotCloseItsFenceOrColourTheTerminal() {
    String text =
        GateRenderer.text(
            judge(
                GateStep.Output.LOG,
                "first\n```\n\u001b[31m" + "x".repeat(1 << 20) + "\nlast",
                1,
                "all"));

    assertThat(text)
        .contains("````\nfirst\n```\nxx")
        .endsWith("last\nnoise\n````\n")
        .hasSizeLessThan(41_000);
  }
}
