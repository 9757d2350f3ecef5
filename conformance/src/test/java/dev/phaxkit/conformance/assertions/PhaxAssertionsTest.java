package dev.phaxkit.conformance.assertions;

import static dev.phaxkit.conformance.assertions.PhaxAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Provider;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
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
}
