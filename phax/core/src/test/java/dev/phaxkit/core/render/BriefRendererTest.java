package dev.phaxkit.core.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.BriefPush;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.gate.Span;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BriefRendererTest {
  private static final BriefReport.Rule RULE =
      new BriefReport.Rule("No I/O", List.of("a.ts", "b.ts"), new Guide("Inject it", "io.md"));
  private static final BriefReport REPORT =
      new BriefReport(
          List.of(RULE),
          List.of(
              finding("now", Due.THIS_PHASE),
              finding("later", Due.LATER),
              finding("unsure", null)));

  private static BriefReport.DueFinding finding(String id, Due due) {
    return new BriefReport.DueFinding(Finding.of(id, id, Span.of("a.ts", 2), "is\nwrong"), due);
  }

  @Test
  void rulesComeBeforeFindings() {
    assertThat(BriefRenderer.render(BriefRequest.of("a.ts"), REPORT))
        .isEqualTo(
            """
        Rules
        - No I/O
          Files: a.ts, b.ts
          Guide: Inject it (read io.md)

        Findings
        - now at a.ts:2 — is wrong (due in this phase)
        - later at a.ts:2 — is wrong (due later)
        - unsure at a.ts:2 — is wrong
        """);
  }

  @Test
  void anEmptyBriefNamesItsPaths() {
    assertThat(
            BriefRenderer.render(
                BriefRequest.of("a.ts", "b"), new BriefReport(List.of(), List.of())))
        .isEqualTo("No brief for a.ts, b.\n");
  }

  @Test
  void aPromptTakesWhatIsDueAndTheRulesOnlyIfTheyArePushed() {
    assertThat(BriefRenderer.promptSection(REPORT, BriefPush.FINDINGS))
        .endsWith("\n\n- now at a.ts:2 — is wrong\n");
    assertThat(BriefRenderer.promptSection(REPORT, BriefPush.FINDINGS_AND_RULES))
        .endsWith("is wrong\n- Rule: No I/O (a.ts, b.ts) — Inject it (read io.md)\n");
  }

  @Test
  void aPromptTakesFiftyLinesAndCountsTheRest() {
    String section =
        BriefRenderer.promptSection(
            new BriefReport(Collections.nCopies(60, RULE), List.of()),
            BriefPush.FINDINGS_AND_RULES);

    assertThat(section.lines().filter(line -> line.startsWith("- "))).hasSize(50);
    assertThat(section).endsWith("… and 10 more\n");
  }
}
