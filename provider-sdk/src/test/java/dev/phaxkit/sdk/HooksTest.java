package dev.phaxkit.sdk;

import static dev.phaxkit.sdk.Requests.answer;
import static dev.phaxkit.sdk.Requests.stamped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class HooksTest {
  @Test
  void anArchitectureReportIsStamped() {
    Provider provider =
        Provider.architecture(
            request ->
                ArchitectureReport.of(
                    "On " + request.files(), Part.of("core", "Core", "The rules.", "src/**")));

    assertThat(provider.call(stamped("architecture-request/0.26.0", "\"files\":[\"é\"]")))
        .isEqualTo(
            answer(
                stamped(
                    "architecture-report/0.26.0",
                    """
                    "body":"On [é]","parts":[{"id":"core","name":"Core",\
                    "description":"The rules.","globs":["src/**"]}]\
                    """)));
  }

  @Test
  void orientSendsEachQuestionToItsOwnHandler() {
    OrientRow row = new OrientRow("a", "A", Severity.WARN, "always");
    Provider provider =
        Provider.orient(
            files -> files.contains("x") ? List.of(row) : List.of(),
            id -> id.equals("a") ? Optional.of(row.withBody("B")) : Optional.empty());
    String heading = "\"id\":\"a\",\"title\":\"A\",\"severity\":\"warn\",\"trigger\":\"always\"";

    assertThat(provider.call("{\"files\":[\"x\"]}"))
        .isEqualTo(answer("{\"rows\":[{" + heading + "}]}"));
    assertThat(provider.call("{\"files\":[]}")).isEqualTo(answer("{\"rows\":[]}"));
    assertThat(provider.call("{\"expand\":\"a\"}"))
        .isEqualTo(answer("{\"row\":{" + heading + ",\"body\":\"B\"}}"));
    assertThat(provider.call("{\"expand\":\"b\"}")).isEqualTo(answer("{\"row\":null}"));
  }

  @Test
  void aScopeProviderSeesThePhasesStillToCome() {
    Provider provider = Provider.scopes(request -> request.laterPhases().get(0).files());

    assertThat(provider.call("{\"phase\":\"phase-01\"," + Requests.PHASES + "}"))
        .isEqualTo(answer("{\"closed\":[\"b\"]}"));
  }

  @Test
  void anAuditorNamesPhases() {
    Provider provider =
        Provider.planAuditor(
            request -> List.of(AuditFinding.of("late", request.phases().get(1).id())));

    assertThat(provider.call("{" + Requests.PHASES + "}"))
        .isEqualTo(answer("{\"findings\":[{\"message\":\"late\",\"phases\":[\"phase-02\"]}]}"));
  }

  @Test
  void aBriefIsStampedWithTheReleaseOfItsShape() {
    Provider provider =
        Provider.brief(
            request ->
                new BriefReport(
                    List.of(new BriefReport.Rule("r", request.paths(), null)), List.of()));

    assertThat(provider.call(stamped("brief-request/0.20.0", "\"files\":[\"a\"]")))
        .isEqualTo(
            answer(
                stamped(
                    "brief-report/0.21.0",
                    "\"rules\":[{\"rule\":\"r\",\"files\":[\"a\"],\"guide\":null}],\"findings\":[]")));
  }

  @Test
  void aGateReportStepWorksWithOrWithoutARequest() {
    Provider provider =
        Provider.gateReport(
            request -> GateReport.refused(request.map(GateRequest::phase).orElse("none"), "Wait."));

    assertThat(provider.call(Requests.GATE).stdout()).contains("\"reason\":\"phase-02\"");
    assertThat(provider.call("").stdout()).contains("\"reason\":\"none\"");
    assertThat(provider.call("\n").stdout()).contains("\"reason\":\"none\"");
    assertThat(provider.call("{").stderr()).startsWith("cannot read the gate-request: ");
  }

  @Test
  void aCleanDiagnosticsStepPrintsAnEmptyDocument() {
    assertThat(Provider.diagnostics(List::of).call("")).isEqualTo(answer("{\"diagnostics\":[]}"));
  }

  @Test
  void aDiagnosticsStepThatCannotFinishPrintsADocumentThatFailsTheGate() {
    List<Callable<List<Diagnostic>>> steps =
        List.of(
            () -> {
              throw new IOException("disk");
            },
            () -> null,
            () -> List.of(new Diagnostic.Invariant("r", Location.of("a", 0), "m", "r")),
            () -> List.of(new Diagnostic.Completion("r", Location.of("a"), "m", "r", List.of())));

    assertThat(steps)
        .map(step -> Provider.diagnostics(step).call(""))
        .allSatisfy(
            reply -> {
              assertThat(reply.exitCode()).isEqualTo(1);
              assertThat(reply.stdout())
                  .startsWith(
                      "{\"diagnostics\":[{\"rule\":\"diagnostics-step-failed\",\"class\":\"invariant\"")
                  .contains(reply.stderr().strip());
            });
  }
}
