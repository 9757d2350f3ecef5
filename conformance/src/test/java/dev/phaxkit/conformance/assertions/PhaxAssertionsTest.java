package dev.phaxkit.conformance.assertions;

import static dev.phaxkit.conformance.assertions.PhaxAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Provider;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PhaxAssertionsTest {
  private static final OrientRow ROW = new OrientRow("a", "A", Severity.INFO, "always");
  private static final PlannedPhase PHASE = PlannedPhase.of("phase-01", "x");
  private static final Diagnostic FAULT = new Diagnostic.Invariant("r", Location.of("x"), "m", "r");
  private static final ArchitectureReport REPORT =
      ArchitectureReport.of("Layers", Part.of("core", "core", "Rules.", "src/core/**"));
  private static final Provider ARCHITECTURE =
      Provider.architecture(
          request -> {
            if (!request.isWholeRepository()) {
              throw new DeclineException("100% lost in " + request.files());
            }
            return REPORT;
          });

  @Test
  void eachQuestionReachesItsHookAndGivesTheTypedAnswer() {
    Provider provider =
        ARCHITECTURE
            .and(Provider.orient(files -> List.of(ROW), id -> Optional.of(ROW.withBody(id))))
            .and(Provider.scopes(request -> List.of(request.phase())))
            .and(Provider.planAuditor(r -> List.of(AuditFinding.of(r.phases().get(0).id()))))
            .and(Provider.diagnostics(() -> List.of(FAULT)))
            .and(Provider.brief(request -> brief(request.paths())))
            .and(Provider.gateReport(r -> GateReport.refused("asked: " + r.isPresent(), "Wait.")))
            .and(Provider.acceptance(r -> GateReport.refused(r.files().get(0), "Wait.")));

    assertThat(provider)
        .architecture()
        .hasBodyContaining("Layers")
        .hasPartIds("core")
        .hasPartCovering("core", "src/core/a");
    assertThat(provider).orientRows("x").containsExactly(ROW);
    assertThat(provider).orientNote("b").contains(ROW.withBody("b"));
    assertThat(provider).closedScopes("phase-01", PHASE).containsExactly("phase-01");
    assertThat(provider).audit(PHASE).containsExactly(AuditFinding.of("phase-01"));
    assertThat(provider).diagnostics().containsExactly(FAULT);
    assertThat(provider).brief(BriefRequest.of("x")).isEqualTo(brief(List.of("x")));
    assertThat(provider).gateReport().isEqualTo(GateReport.refused("asked: false", "Wait."));
    assertThat(provider)
        .gateReport(new GateRequest("phase-01", "a".repeat(40), true, List.of(PHASE)))
        .isEqualTo(GateReport.refused("asked: true", "Wait."));
    assertThat(provider)
        .acceptance(
            new AcceptanceRequest.Authored(
                "phase-01", "phase-01", "a".repeat(40), List.of("a.test.js")))
        .isEqualTo(GateReport.refused("a.test.js", "Wait."));
  }

  @Test
  void aDeclinedQuestionFailsWithTheReason() {
    assertFails(() -> assertThat(ARCHITECTURE).architecture("src"), "100% lost in [src]");
  }

  @Test
  void declinesGivesTheReasonAndFailsOnAnAnswer() {
    assertThat(ARCHITECTURE).declines(Hook.ARCHITECTURE, "{").startsWith("cannot read");
    assertFails(
        () -> assertThat(Provider.diagnostics(List::of)).declines(Hook.DIAGNOSTICS, ""),
        "{\"diagnostics\":[]}");
  }

  @ParameterizedTest
  @EnumSource(value = Hook.class, names = "ARCHITECTURE", mode = EnumSource.Mode.EXCLUDE)
  void aHookThatIsNotServedNeverCountsAsADecline(Hook hook) {
    assertFails(() -> assertThat(ARCHITECTURE).declines(hook, "{"), "to serve " + hook);
  }

  @Test
  void eachReportAssertionCanFail() {
    assertFails(() -> assertThat(REPORT).hasBodyContaining("Rings"), "the report's body");
    assertFails(() -> assertThat(REPORT).hasPartIds("cli"), "part ids");
    assertFails(() -> assertThat(REPORT).hasPartCovering("cli", "a"), "the parts are [core]");
    assertFails(() -> assertThat(REPORT).hasPartCovering("core", "a"), "globs are [src/core/**]");
  }

  private static BriefReport brief(List<String> paths) {
    return new BriefReport(List.of(new BriefReport.Rule("r", paths, null)), List.of());
  }

  private static void assertFails(Runnable assertion, String message) {
    assertThatThrownBy(assertion::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(message);
  }

  @Test
  void aGateStepIsAskedInADirectory(@TempDir Path tree) throws IOException {
    Provider step =
        Provider.gateReport(
            request -> {
              String name = Tool.of("./name").run().stdout().strip();
              return GateReport.checked(
                  Files.exists(WorkTree.current().root().resolve(name))
                      ? List.of(Finding.of("a", "r", Span.of(name, 2, 3), "m"))
                      : List.of());
            });
    assertThat(
            Files.writeString(tree.resolve("name"), "#!/bin/sh\necho bad.txt\n")
                .toFile()
                .setExecutable(true))
        .isTrue();

    assertThat(step).in(tree).gateReport().passes();
    Files.createFile(tree.resolve("bad.txt"));
    GateReportAssert report = assertThat(step).in(tree).gateReport().hasFinding("r", "bad.txt", 2);

    assertFails(report::passes, "bad.txt");
    assertFails(report::isRefused, "Expecting a refusal");
    assertFails(() -> report.hasFinding("r", "bad.txt", 3), "r at bad.txt:2");
    assertThat(step).gateReport().isRefused().contains("./name");
    assertFails(() -> assertThat(step).gateReport().passes(), "it refused");
  }

  @Test
  void aBriefHasAssertionsOfItsOwn() {
    Finding finding = Finding.of("a", "r", Span.of("x", 2), "m");
    BriefReportAssert brief =
        assertThat(
            new BriefReport(
                List.of(new BriefReport.Rule("r", List.of("x"), null)),
                List.of(new BriefReport.DueFinding(finding, Due.LATER))));

    brief.hasRules("r").hasFinding("r", "x", 2).findingsDue(Due.LATER).containsExactly(finding);
    brief.findingsDue(Due.THIS_PHASE).isEmpty();
    assertFails(() -> brief.hasRules("other"), "the brief's rules");
    assertFails(() -> brief.hasFinding("r", "y", 2), "r at x:2");
  }
}
