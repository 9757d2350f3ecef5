package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The gate request and report on the wire. */
public final class GateFormat {
  public static final Format<GateRequest> REQUEST =
      Format.stamped(
          "gate-request",
          new Release(0, 20, 0),
          UnknownKeys.IGNORED,
          GateFormat::readRequest,
          GateFormat::writeRequest);

  public static final Format<GateReport> REPORT =
      Format.stamped(
          "gate-report",
          new Release(0, 21, 0),
          UnknownKeys.REFUSED,
          GateFormat::readReport,
          GateFormat::writeReport);

  public static final Exchange<GateRequest, GateReport> EXCHANGE = new Exchange<>(REQUEST, REPORT);

  private GateFormat() {}

  static GateRequest readRequest(Fields request) {
    return new GateRequest(
        request.text("phase"),
        request.text("base"),
        request.get("terminal").bool(),
        PhaseFormat.read(request));
  }

  static Map<String, Object> writeRequest(GateRequest request) {
    return Json.object(
        "phase", request.phase(),
        "base", request.base(),
        "terminal", request.terminal(),
        "phases", PhaseFormat.write(request.phases()));
  }

  private static GateReport readReport(Fields report) {
    Optional<String> outcome = report.get("outcome").oneOf(List.of("checked", "refused"));
    if (outcome.isEmpty()) {
      report.ignoreRest();
      return GateReport.checked(List.of());
    }
    if (outcome.get().equals("refused")) {
      return GateReport.refused(report.text("reason"), report.text("remedy"));
    }
    Set<String> ids = new HashSet<>();
    return new GateReport.Checked(
        report.get("findings").list(n -> n.object(finding -> FindingFormat.read(finding, ids))),
        report.get("review").list(n -> n.object(GateFormat::readNote)));
  }

  private static GateReport.ReviewNote readNote(Fields note) {
    return new GateReport.ReviewNote(note.text("owner"), note.text("note"));
  }

  private static Map<String, Object> writeReport(GateReport report) {
    if (report instanceof GateReport.Refused refused) {
      return Json.object(
          "outcome", "refused", "reason", refused.reason(), "remedy", refused.remedy());
    }
    GateReport.Checked checked = (GateReport.Checked) report;
    return Json.object(
        "outcome", "checked",
        "findings", Json.array(checked.findings(), FindingFormat::write),
        "review",
            Json.array(checked.review(), n -> Json.object("owner", n.owner(), "note", n.note())));
  }
}
