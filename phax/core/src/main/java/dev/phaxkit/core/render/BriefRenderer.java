package dev.phaxkit.core.render;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.config.BriefPush;
import dev.phaxkit.core.gate.FindingText;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Write what {@code phax brief} prints, and what a phase's prompt takes from it. */
public final class BriefRenderer {
  private static final int PROMPT_LINES = 50;
  private static final int NAMED_FILES = 5;

  private BriefRenderer() {}

  public static String render(BriefRequest request, BriefReport report) {
    List<String> blocks = new ArrayList<>();
    if (!report.rules().isEmpty()) {
      blocks.add("Rules\n" + report.rules().stream().map(BriefRenderer::rule).collect(joining()));
    }
    if (!report.findings().isEmpty()) {
      blocks.add(
          "Findings\n"
              + report.findings().stream()
                  .map(each -> FindingText.of(each.finding(), due(each.due())))
                  .collect(joining()));
    }
    return blocks.isEmpty()
        ? "No brief for " + subject(request) + ".\n"
        : String.join("\n", blocks);
  }

  /** Write what {@code phax brief --json} prints. */
  public static String json(BriefRequest request, BriefReport report) {
    Map<String, Object> document = Json.object();
    document.put("files", request.files().isEmpty() ? Json.NULL : request.files());
    document.put("report", BriefFormat.REPORT.write(report));
    // Upstream warns here when it cannot record the call. This phax keeps no such record.
    document.put("recordWarning", Json.NULL);
    return Json.pretty(document);
  }

  /** Write the brief's section of a prompt, one line for each entry. With no entry it is empty. */
  public static String promptSection(BriefReport report, BriefPush push) {
    List<String> lines = new ArrayList<>();
    for (BriefReport.DueFinding each : report.findings()) {
      if (each.due() == Due.THIS_PHASE) {
        lines.add(FindingText.headline(each.finding()) + guide(each.finding().guide()));
      }
    }
    if (push == BriefPush.FINDINGS_AND_RULES) {
      for (BriefReport.Rule rule : report.rules()) {
        lines.add(
            "- Rule: "
                + Text.oneLine(rule.rule())
                + " ("
                + Text.oneLine(Text.firstFew(rule.files(), NAMED_FILES))
                + ")"
                + guide(rule.guide()));
      }
    }
    if (lines.isEmpty()) {
      return "";
    }
    int shown = Math.min(lines.size(), PROMPT_LINES);
    return "## Brief\n\nMend each finding below in this phase, and keep to each rule. `phax brief [path]...` prints the whole brief.\n\n"
        + String.join("\n", lines.subList(0, shown))
        + (shown < lines.size() ? "\n\n… " + Text.andMore(lines.size() - shown) + "\n" : "\n");
  }

  private static String rule(BriefReport.Rule rule) {
    return "- "
        + Text.oneLine(rule.rule())
        + "\n  Files: "
        + Text.oneLine(String.join(", ", rule.files()))
        + "\n"
        + FindingText.guideLine(rule.guide());
  }

  private static String guide(@Nullable Guide guide) {
    return guide == null ? "" : " — " + FindingText.guide(guide);
  }

  private static String due(@Nullable Due due) {
    if (due == null) {
      return "";
    }
    return due == Due.THIS_PHASE ? "due in this phase" : "due later";
  }

  private static String subject(BriefRequest request) {
    GateRequest phase = request.phase();
    return Text.oneLine(
        phase != null && request.paths().isEmpty()
            ? phase.phase()
            : String.join(", ", request.paths()));
  }
}
