package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Builds the endpoints that do more than read one request and write one answer. */
final class Endpoints {
  private Endpoints() {}

  static Endpoint orient(
      Handler<List<String>, List<OrientRow>> index, Handler<String, Optional<OrientNote>> expand) {
    return Endpoint.of(
        stdin -> {
          OrientRequest request = Wire.request(OrientFormat.REQUEST, stdin);
          return request instanceof OrientRequest.Expand row
              ? Wire.answer(OrientFormat.EXPANSION, expand.answer(row.id()))
              : Wire.answer(
                  OrientFormat.INDEX, index.answer(((OrientRequest.Index) request).files()));
        });
  }

  static Endpoint diagnostics(Callable<List<Diagnostic>> step) {
    return new Endpoint(
        stdin -> Wire.answer(DiagnosticsFormat.DOCUMENT, step.call()), Endpoints::failedStep);
  }

  static Endpoint gateReport(Handler<Optional<GateRequest>, GateReport> handler) {
    return Endpoint.of(
        stdin -> {
          byte[] bytes = Wire.receive(stdin);
          Optional<GateRequest> request =
              new String(bytes, UTF_8).isBlank()
                  ? Optional.empty()
                  : Optional.of(Wire.request(GateFormat.REQUEST, bytes));
          return reportOrRefusal(handler, request);
        });
  }

  static Endpoint acceptance(Handler<AcceptanceRequest, GateReport> handler) {
    return Endpoint.of(
        stdin -> reportOrRefusal(handler, Wire.request(AcceptanceFormat.REQUEST, stdin)));
  }

  // Without a report, phax would send the agent to mend something that only a person can.
  private static <Q> Reply reportOrRefusal(Handler<Q, GateReport> handler, Q request)
      throws Exception {
    GateReport report;
    try {
      report = handler.answer(request);
    } catch (Exception failure) {
      if (!(Endpoint.rootCause(failure) instanceof DeclineException decline)) {
        throw failure;
      }
      String reason = String.valueOf(decline.getMessage());
      Reply refusal = Wire.answer(GateFormat.REPORT, GateReport.refused(reason, decline.remedy()));
      return new Reply(0, refusal.stdout(), reason + "\n");
    }
    return Wire.report(report);
  }

  // phax takes the verdict from the document alone, so an empty list here would pass the gate.
  private static String failedStep(String reason) {
    Diagnostic failure =
        new Diagnostic.Invariant(
            "diagnostics-step-failed",
            Location.of("phax.json"),
            "The diagnostics step could not finish: " + Text.clip(reason, 2000),
            "Remove the cause, so that the step can check the code.");
    return Wire.answer(DiagnosticsFormat.DOCUMENT, List.of(failure)).stdout();
  }
}
