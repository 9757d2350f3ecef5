package dev.phaxkit.hello;

import static dev.phaxkit.conformance.assertions.PhaxAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.sdk.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvidersTest {
  private static final Provider HELLO = Main.provider(Path.of("repository"));
  private static final PlannedPhase WORD = PlannedPhase.of("phase-01", "src/core/farewell.sh");
  private static final PlannedPhase PRINT = PlannedPhase.of("phase-02", "src/cli/main.sh");

  @TempDir Path tree;

  @Test
  void architectureDescribesThePartsInOrUnderAPath() {
    assertThat(HELLO).architecture().hasPartIds("core", "cli", "docs");
    assertThat(HELLO).architecture("src").hasPartIds("core", "cli");
    assertThat(HELLO).architecture("src/core/new.sh").hasPartCovering("core", "src/core/new.sh");
    assertThat(HELLO).architecture("src/core-old").hasPartIds();
  }

  @Test
  void eachLayerHasItsOwnOrientRow() {
    assertThat(HELLO).orientRows("src/core/a.sh").map(OrientRow::id).containsExactly("inward-only");
    assertThat(HELLO).orientRows("src/cli/a.sh").map(OrientRow::id).containsExactly("thin-cli");
    assertThat(HELLO).orientNote("thin-cli").map(note -> note.row().id()).contains("thin-cli");
    assertThat(HELLO).orientNote("other").isEmpty();
  }

  @Test
  void aScopeClosesWithTheLastPhaseThatPlansAFileInIt() {
    assertThat(HELLO).closedScopes("phase-01", WORD, PRINT).containsExactly("core", "docs");
    assertThat(HELLO).closedScopes("phase-02", WORD, PRINT).containsExactly("core", "cli", "docs");
  }

  @Test
  void theAuditorWantsATestBesideAChangeToCore() {
    assertThat(HELLO)
        .audit(WORD, PRINT, PlannedPhase.of("phase-03", "src/core/a.sh", "test/a.sh"))
        .flatMap(AuditFinding::phases)
        .containsExactly("phase-01");
  }

  @Test
  void theUnusedFarewellIsACompletionInTheProgramsScope() {
    assertThat(HELLO)
        .diagnostics()
        .singleElement()
        .isInstanceOfSatisfying(
            Diagnostic.Completion.class,
            finding -> {
              assertThat(finding.scopes()).containsExactly("cli");
              assertThat(finding.location()).isEqualTo(Location.of("src/core/farewell.sh"));
            });
  }

  @Test
  void coreMayNotReferToTheProgram() throws IOException {
    write("src/core/a.sh", "# A.\r\n. src/cli/main.sh\r\n");
    write("src/cli/main.sh", "# Main.\n. src/core/a.sh\n");

    assertThat(Main.provider(tree))
        .diagnostics()
        .map(finding -> finding.rule() + " " + finding.location())
        .containsExactly("inward-only src/core/a.sh:2");
  }

  @Test
  void theBriefSaysWhenTheFarewellIsDue() {
    assertThat(HELLO).brief(during(WORD)).returns(Due.LATER, ProvidersTest::due);
    assertThat(HELLO).brief(during(PRINT)).returns(Due.THIS_PHASE, ProvidersTest::due);
    assertThat(HELLO).brief(BriefRequest.of("src")).returns(null, ProvidersTest::due);
    assertThat(HELLO)
        .brief(BriefRequest.of("docs"))
        .isEqualTo(new BriefReport(List.of(), List.of()));
  }

  @Test
  void aScriptMustOpenWithAComment() throws IOException {
    write("src/cli/main.sh", "echo hello\n");

    assertThat(HELLO).gateReport().isEqualTo(GateReport.checked(List.of()));
    assertThat(Main.provider(tree))
        .gateReport()
        .returns("says-why:src/cli/main.sh", report -> checked(report).findings().get(0).id());
  }

  @Test
  void newWordingGoesToAPerson() {
    assertThat(HELLO).gateReport(gate(WORD)).returns(1, report -> checked(report).review().size());
    assertThat(HELLO).gateReport(gate(PRINT)).isEqualTo(GateReport.checked(List.of()));
  }

  @Test
  void aNewAcceptanceTestMustBeMarkedAndFail() throws Exception {
    write("good.sh", "# expected-failure\nfalse\n");
    write("green.sh", "# expected-failure\ntrue\n");
    write("unmarked.sh", "false\n");

    GateReport report =
        new MarkedTests(tree)
            .judge(
                new AcceptanceRequest.Authored(
                    "phase-01",
                    "phase-01",
                    "0".repeat(40),
                    List.of("good.sh", "green.sh", "unmarked.sh", "absent.sh")));

    assertThat(checked(report).findings())
        .map(finding -> finding.location().file())
        .containsExactly("absent.sh", "green.sh", "unmarked.sh");
  }

  @Test
  void aTreeWithNoSourcesIsDeclined() {
    assertThat(Main.provider(tree)).declines(Hook.GATE_REPORT, "").contains("no src directory");
  }

  private static GateRequest gate(PlannedPhase phase) {
    return new GateRequest(phase.id(), "0".repeat(40), phase.equals(PRINT), List.of(WORD, PRINT));
  }

  private static BriefRequest during(PlannedPhase phase) {
    return new BriefRequest(gate(phase), List.of());
  }

  private static Due due(BriefReport report) {
    return report.findings().get(0).due();
  }

  private static GateReport.Checked checked(GateReport report) {
    return (GateReport.Checked) report;
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(tree.resolve(path).getParent());
    Files.writeString(tree.resolve(path), text);
  }
}
