package dev.phaxkit.conformance.internal.provider.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.ClosedScopes;
import dev.phaxkit.core.gate.StepJudge;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Provider;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The SDK turns a handler's fault into a tidy exit, which must not pass for a decline. */
class SdkFaultsTest {
  private static final String REQUEST = "{\"phases\":[{\"id\":\"phase-01\",\"files\":[]}]}";

  @Test
  void aHandlersFaultFails() {
    List<Provider> faulty =
        List.of(
            Provider.planAuditor(request -> List.of(AuditFinding.of(request.phases().get(1).id()))),
            Provider.planAuditor(request -> List.of(AuditFinding.of(""))),
            Provider.planAuditor(request -> null));

    assertThat(faulty).map(each -> status(Hook.PLAN_AUDITOR, each)).containsOnly(Status.FAILED);
  }

  @Test
  void aDiagnosticsStepThatCannotFinishFailsThoughItsDocumentIsValid() {
    assertThat(status(Hook.DIAGNOSTICS, Provider.diagnostics(() -> null))).isEqualTo(Status.FAILED);
  }

  @Test
  void aDeliberateDeclinePasses() {
    Provider declining =
        Provider.planAuditor(
            request -> {
              throw new DeclineException("no ledger found");
            });

    assertThat(status(Hook.PLAN_AUDITOR, declining)).isEqualTo(Status.PASSED);
  }

  private static Status status(Hook hook, Provider provider) {
    var reply = provider.call(REQUEST);
    Outcome outcome =
        new Outcome(
            new Ending.Exited(reply.exitCode()),
            reply.stdout().getBytes(UTF_8),
            reply.stderr(),
            Duration.ZERO);
    return EndingJudge.withoutAnswer(Subjects.protocol(hook).spec(), outcome, "p")
        .orElseThrow()
        .status();
  }

  @Test
  void theGatesHeadlineSaysThatTheProviderCrashed() {
    Map.of(
            GateStep.Output.GATE_REPORT,
            Provider.gateReport(
                request -> request.map(any -> GateReport.checked(List.of())).orElseThrow()),
            GateStep.Output.DIAGNOSTICS,
            Provider.diagnostics(() -> Optional.<List<Diagnostic>>empty().orElseThrow()))
        .forEach(
            (output, provider) -> {
              var reply = provider.call("");
              Outcome outcome =
                  new Outcome(
                      new Ending.Exited(reply.exitCode()),
                      reply.stdout().getBytes(UTF_8),
                      reply.stderr(),
                      Duration.ZERO);

              assertThat(StepJudge.judge("p", output, outcome, new ClosedScopes.All()).reason())
                  .matches(
                      "gate step `p` crashed: java.util.NoSuchElementException.*at SdkFaultsTest.java.*");
            });
  }
}
