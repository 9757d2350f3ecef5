package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The brief hook on the wire. */
public final class BriefFormat {
  public static final Format<BriefRequest> REQUEST =
      Format.stamped(
          "brief-request",
          new Release(0, 20, 0),
          UnknownKeys.IGNORED,
          BriefFormat::readRequest,
          BriefFormat::writeRequest);

  public static final Format<BriefReport> REPORT =
      Format.stamped(
          "brief-report",
          new Release(0, 21, 0),
          UnknownKeys.REFUSED,
          BriefFormat::readReport,
          report ->
              Json.object(
                  "rules", Json.array(report.rules(), BriefFormat::writeRule),
                  "findings", Json.array(report.findings(), BriefFormat::writeFinding)));

  public static final Exchange<BriefRequest, BriefReport> EXCHANGE =
      new Exchange<>(REQUEST, REPORT);

  private BriefFormat() {}

  private static BriefRequest readRequest(Fields request) {
    GateRequest phase = request.find("phase").isPresent() ? GateFormat.readRequest(request) : null;
    Node files = request.get("files");
    return new BriefRequest(
        phase, phase != null && files.isNull() ? List.of() : files.nonEmptyList(Node::text));
  }

  private static Map<String, Object> writeRequest(BriefRequest request) {
    GateRequest phase = request.phase();
    Map<String, Object> json = phase == null ? Json.object() : GateFormat.writeRequest(phase);
    json.put("files", request.files().isEmpty() ? Json.NULL : request.files());
    return json;
  }

  private static BriefReport readReport(Fields report) {
    Set<String> ids = new HashSet<>();
    return new BriefReport(
        report.get("rules").list(n -> n.object(BriefFormat::readRule)),
        report.get("findings").list(n -> n.object(finding -> readFinding(finding, ids))));
  }

  private static BriefReport.Rule readRule(Fields rule) {
    return new BriefReport.Rule(
        rule.text("rule"),
        rule.get("files").nonEmptyList(Node::text),
        FindingFormat.readGuide(rule));
  }

  private static BriefReport.DueFinding readFinding(Fields finding, Set<String> ids) {
    return new BriefReport.DueFinding(FindingFormat.read(finding, ids), readDue(finding));
  }

  static @Nullable Due readDue(Fields owner) {
    return owner.get("due").orNull(due -> due.constant(Due.values()));
  }

  private static Object writeRule(BriefReport.Rule rule) {
    return Json.object(
        "rule",
        rule.rule(),
        "files",
        rule.files(),
        "guide",
        FindingFormat.writeGuide(rule.guide()));
  }

  private static Object writeFinding(BriefReport.DueFinding finding) {
    Map<String, Object> json = FindingFormat.write(finding.finding());
    Due due = finding.due();
    json.put("due", due == null ? Json.NULL : Json.word(due));
    return json;
  }
}
