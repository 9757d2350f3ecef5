package dev.phaxkit.conformance.assertions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import dev.phaxkit.sdk.Provider;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;
import org.assertj.core.api.OptionalAssert;
import org.jspecify.annotations.Nullable;

/**
 * Ask a provider in-process, through the same JSON as phax does, and assert on its answer.
 *
 * <p>Every question fails, with the provider's reason, if it is declined.
 */
public final class ProviderAssert extends AbstractAssert<ProviderAssert, Provider> {
  private final @Nullable Path directory;

  ProviderAssert(Provider provider, @Nullable Path directory) {
    super(provider, ProviderAssert.class);
    this.directory = directory;
  }

  /**
   * Ask as if the provider had been started in a directory. See {@link Provider#call(Path, String,
   * String...)}.
   */
  public ProviderAssert in(Path directory) {
    return new ProviderAssert(actual, directory);
  }

  /** Ask for the architecture of some paths or, given none, of the whole repository. */
  public ArchitectureReportAssert architecture(String... paths) {
    String request = encode(ArchitectureFormat.REQUEST, ArchitectureRequest.of(paths));
    return new ArchitectureReportAssert(ask(Hook.ARCHITECTURE, request, ArchitectureFormat.REPORT));
  }

  /** Ask for the orient rows over some files. */
  public ListAssert<OrientRow> orientRows(String... files) {
    String request = encode(OrientFormat.REQUEST, new OrientRequest.Index(List.of(files)));
    return Assertions.assertThat(ask(Hook.ORIENT, request, OrientFormat.INDEX));
  }

  /** Ask for one orient row with its body. */
  public OptionalAssert<OrientNote> orientNote(String id) {
    String request = encode(OrientFormat.REQUEST, new OrientRequest.Expand(id));
    return Assertions.assertThat(ask(Hook.ORIENT, request, OrientFormat.EXPANSION));
  }

  /** Ask which scopes are closed at the gate of one of a plan's phases. */
  public ListAssert<String> closedScopes(String phase, PlannedPhase... phases) {
    String request = encode(ScopesFormat.REQUEST, new ScopesRequest(phase, List.of(phases)));
    return Assertions.assertThat(ask(Hook.SCOPES, request, ScopesFormat.ANSWER));
  }

  /** Ask the auditor about a plan. */
  public ListAssert<AuditFinding> audit(PlannedPhase... phases) {
    String request = encode(AuditFormat.REQUEST, new AuditRequest(List.of(phases)));
    return Assertions.assertThat(ask(Hook.PLAN_AUDITOR, request, AuditFormat.ANSWER));
  }

  /** Run the diagnostics step. */
  public ListAssert<Diagnostic> diagnostics() {
    return Assertions.assertThat(ask(Hook.DIAGNOSTICS, "", DiagnosticsFormat.DOCUMENT));
  }

  /** Ask for a brief. */
  public BriefReportAssert brief(BriefRequest request) {
    return new BriefReportAssert(
        ask(Hook.BRIEF, encode(BriefFormat.REQUEST, request), BriefFormat.REPORT));
  }

  /** Run the gate-report step with no request. */
  public GateReportAssert gateReport() {
    return new GateReportAssert(ask(Hook.GATE_REPORT, "", GateFormat.REPORT));
  }

  /** Run the gate-report step with a request. */
  public GateReportAssert gateReport(GateRequest request) {
    return new GateReportAssert(
        ask(Hook.GATE_REPORT, encode(GateFormat.REQUEST, request), GateFormat.REPORT));
  }

  /** Ask the acceptance provider about some tests. */
  public GateReportAssert acceptance(AcceptanceRequest request) {
    return new GateReportAssert(
        ask(Hook.ACCEPTANCE, encode(AcceptanceFormat.REQUEST, request), GateFormat.REPORT));
  }

  /**
   * Verify that a request, given as JSON, is declined, and go on to the reason.
   *
   * <pre>{@code
   * // passes
   * assertThat(provider).declines(Hook.ORIENT, "[]").contains("cannot read");
   * // fails, showing the answer
   * assertThat(provider).declines(Hook.ORIENT, "{\"files\":[]}");
   * }</pre>
   */
  public AbstractStringAssert<?> declines(Hook hook, String request) {
    Reply reply = call(hook, request);
    // A gate step that declines prints a refused report and exits 0, with its reason on stderr.
    if (reply.exitCode() == 0 && reply.stderr().isEmpty()) {
      throw failure("Expecting %s to decline, but it answered:%n  %s", hook, reply.stdout());
    }
    return Assertions.assertThat(reply.stderr().strip());
  }

  private <T> T ask(Hook hook, String request, Format<T> answer) {
    Reply reply = call(hook, request);
    if (reply.exitCode() != 0) {
      throw failure("Expecting %s to answer, but it declined:%n  %s", hook, reply.stderr());
    }
    try {
      return answer.read(Json.parse(reply.stdout().getBytes(UTF_8))).value().orElseThrow();
    } catch (InvalidJsonException e) {
      throw new IllegalStateException("The SDK printed what it had not read back", e);
    }
  }

  private Reply call(Hook hook, String request) {
    isNotNull();
    Reply reply =
        directory == null
            ? actual.call(request, hook.toString())
            : actual.call(directory, request, hook.toString());
    if (reply.exitCode() == 2) {
      throw failure("Expecting the provider to serve %s, but:%n  %s", hook, reply.stderr());
    }

    return reply;
  }

  private static <T> String encode(Format<T> format, T request) {
    return new String(format.encode(request), UTF_8);
  }
}
