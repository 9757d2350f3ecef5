package dev.phaxkit.conformance.internal.report;

import dev.phaxkit.conformance.internal.cases.Provenance;
import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.core.Version;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.Map;

/** The report that {@code conformance-report.json} describes. */
final class JsonReport {
  private JsonReport() {}

  static String render(SuiteRun run) {
    Map<String, Object> summary = Json.object();
    for (Status status : Status.values()) {
      summary.put(Json.word(status), run.count(status));
    }
    Provenance provenance = run.suite().provenance();
    List<Object> cases = Json.array(run.results(), JsonReport::write);
    return Json.pretty(
        Json.object(
            "version",
            1,
            "title",
            run.suite().title(),
            "kit",
            Version.number(),
            "commit",
            provenance.commit().orElse(null),
            "uncommittedChanges",
            provenance.hasUncommittedChanges(),
            "releases",
            Json.array(provenance.releases(), Release::toString),
            "exitCode",
            run.exitCode(),
            "partial",
            run.isPartial(),
            "notes",
            run.suite().notes(),
            "evidence",
            run.evidence(),
            "summary",
            summary,
            "cases",
            cases));
  }

  private static Object write(Result result) {
    Verdict verdict = result.verdict();
    return Json.object(
        "id", result.id(),
        "status", result.status(),
        "rule", result.rule(),
        "message", verdict.message(),
        "fix", verdict.fix(),
        "replay", verdict.replay(),
        "request", Text.clip(verdict.request(), ReportFormat.EVIDENCE),
        "answer", Text.clip(verdict.answer(), ReportFormat.EVIDENCE),
        "diff", verdict.diff(),
        "millis", result.duration().toMillis());
  }
}
