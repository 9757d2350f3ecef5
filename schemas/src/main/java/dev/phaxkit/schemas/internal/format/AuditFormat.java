package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;

/** The plan auditor hook on the wire. */
public final class AuditFormat {
  public static final Format<AuditRequest> REQUEST =
      Format.unstamped(
          "plan-audit-request",
          request -> new AuditRequest(PhaseFormat.read(request)),
          request -> Json.object("phases", PhaseFormat.write(request.phases())));

  public static final Format<List<AuditFinding>> ANSWER =
      Format.unstamped(
          "plan-audit-answer",
          answer -> answer.get("findings").list(finding -> finding.object(AuditFormat::read)),
          findings -> Json.object("findings", Json.array(findings, AuditFormat::write)));

  public static final Exchange<AuditRequest, List<AuditFinding>> EXCHANGE =
      new Exchange<>(REQUEST, ANSWER);

  private AuditFormat() {}

  private static AuditFinding read(Fields finding) {
    return new AuditFinding(finding.text("message"), finding.get("phases").texts());
  }

  private static Object write(AuditFinding finding) {
    return Json.object("message", finding.message(), "phases", finding.phases());
  }
}
