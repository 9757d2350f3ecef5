package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.GateFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

/** The two hooks that answer with a gate report. */
class GateReportsTest {
  private static final String BASE = "a".repeat(40);
  private static final String COMMIT = "b".repeat(64);
  private static final String PASSED =
      """
      {
        "$schema": "https://docs.phax.run/schemas/acceptance-request/0.33.0.json",
        "verdict": "passed",
        "phase": "phase-02",
        "acceptancePhase": "phase-01",
        "base": "%s",
        "acceptanceCommit": "%s",
        "files": [
          "a.test.ts"
        ]
      }\
      """
          .formatted(BASE, COMMIT);

  @Test
  void anAcceptanceRequestOverManyLinesReachesItsHandler() {
    List<AcceptanceRequest> asked = new ArrayList<>();
    Provider provider =
        Provider.acceptance(
            request -> {
              asked.add(request);
              return GateReport.checked(List.of());
            });

    assertThat(provider.call(PASSED, "acceptance").stdout()).contains("\"outcome\":\"checked\"");
    assertThat(asked)
        .containsExactly(
            new AcceptanceRequest.Passed(
                "phase-02", "phase-01", BASE, COMMIT, List.of("a.test.ts")));
  }

  @Test
  void aFaultFarIntoALongReportIsNamedByItsPlaceInTheWhole() {
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < 2500; i++) {
      findings.add(Finding.of("id" + i, "r", Span.of("a"), "m"));
    }
    Provider provider = Provider.gateReport(request -> GateReport.checked(findings));
    assertThat(provider.call("").stdout())
        .isEqualTo(Wire.answer(GateFormat.REPORT, GateReport.checked(findings)).stdout());

    findings.set(2400, Finding.of("id1", "r", Span.of("a"), "m"));
    assertThat(provider.call("").stderr()).contains("findings[2400].id");
    findings.set(2400, Finding.of("other", "r", Span.of("a"), ""));
    assertThat(provider.call("").stderr()).contains("findings[2400].message");
  }

  @Test
  void aDeclineFromEitherHandlerIsARefusedReport() {
    Exception decline = new ExecutionException(new DeclineException("no linter", "Install it."));
    String refused =
        Requests.stamped(
            "gate-report/0.21.0",
            "\"outcome\":\"refused\",\"reason\":\"no linter\",\"remedy\":\"Install it.\"");

    assertThat(
            List.of(
                Provider.gateReport(throwing(decline)).call(""),
                Provider.acceptance(throwing(decline)).call(PASSED)))
        .containsOnly(new Reply(0, refused + "\n", "no linter\n"));
  }

  @Test
  void aCrashAndAnUnreadableRequestAreNotRefusals() {
    Provider crashing = Provider.gateReport(throwing(new IllegalStateException("bug")));

    assertThat(List.of(crashing.call(""), crashing.call("{")))
        .allMatch(reply -> reply.exitCode() == 1 && reply.stdout().isEmpty());
  }

  @Test
  void aToolsFailureLeavesNoReportAndShowsItsOutput() {
    Provider step =
        Provider.gateReport(
            request -> {
              throw Tool.of("sh", "-c", "echo oops >&2; exit 3").run().failure("it wrote nothing");
            });

    assertThat(step.call(""))
        .isEqualTo(
            new Reply(
                1,
                "",
                """
                `sh -c echo oops >&2; exit 3` exited with code 3, and it wrote nothing
                Its stderr:
                oops
                """));
  }

  private static <Q> Handler<Q, GateReport> throwing(Exception failure) {
    return request -> {
      throw failure;
    };
  }
}
