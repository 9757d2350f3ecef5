package dev.phaxkit.core.render;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;

/** Write what {@code phax plans lint} prints. */
public final class LintRenderer {
  private static final Stamp STAMP = new Stamp("plan-lint", new Release(0, 43, 0));

  private LintRenderer() {}

  public static String text(String plan, List<LintFinding> findings) {
    long errors = findings.stream().filter(LintFinding::isError).count();
    String summary =
        findings.isEmpty()
            ? "no findings"
            : Text.count(errors, "error") + ", " + Text.count(findings.size() - errors, "warning");
    return Text.escapeControls(plan)
        + ": "
        + summary
        + "\n"
        + findings.stream().map(finding -> row(finding) + "\n").collect(joining());
  }

  /** Write one finding, with no final newline. */
  public static String row(LintFinding finding) {
    String phase = finding.phase();
    return cell(Json.word(finding.severity()), 7)
        + cell(Json.word(finding.check()), 9)
        + cell(phase == null ? "-" : Text.oneLine(phase), 8)
        + Text.oneLine(finding.message());
  }

  public static String json(String plan, List<LintFinding> findings) {
    return Json.pretty(
        Json.object(
            Stamp.KEY,
            STAMP.url(),
            "plan",
            plan,
            "findings",
            Json.array(
                findings,
                finding ->
                    Json.object(
                        "severity", Json.word(finding.severity()),
                        "check", Json.word(finding.check()),
                        "phase", finding.phase(),
                        "message", finding.message()))));
  }

  private static String cell(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()) + 2);
  }
}
