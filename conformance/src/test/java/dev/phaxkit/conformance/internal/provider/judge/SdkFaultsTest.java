package dev.phaxkit.conformance.internal.provider.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Provider;
import java.time.Duration;
import java.util.List;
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
}
