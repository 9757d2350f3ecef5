package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Comparator;
import java.util.List;

/** One self-contained page. Every text in it goes through {@link Markup}. */
final class HtmlReport {
  private static final String RESOURCES = "/dev/phaxkit/conformance/report/";
  private static final List<Status> WORST_FIRST =
      List.of(Status.FAILED, Status.WARNED, Status.SKIPPED, Status.PASSED);

  private HtmlReport() {}

  static String render(SuiteRun run) {
    return """
        <!doctype html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        <h1 class="exit-%d">%s</h1>
        <p class="subject">%s</p>
        <p id="summary">%s</p>
        %s%s<h2>Cases</h2>
        <div id="filter">
        <input type="search" id="search" placeholder="Filter by id, rule or message" aria-label="Filter">
        %s<output id="shown"></output>
        </div>
        %s<script>
        %s</script>
        </body>
        </html>
        """
        .formatted(
            Markup.escape(run.conclusion() + " — " + run.suite().title()),
            Resources.text(RESOURCES + "page.css"),
            run.exitCode(),
            run.conclusion(),
            Markup.escape(run.suite().title()),
            run.counts(),
            list(run.remarks()),
            table(run.suite().matrix().apply(run.results())),
            WORST_FIRST.stream().map(status -> checkbox(status, run)).collect(joining()),
            run.results().stream()
                .sorted(Comparator.comparing(result -> WORST_FIRST.indexOf(result.status())))
                .map(HtmlReport::row)
                .collect(joining()),
            Resources.text(RESOURCES + "page.js"));
  }

  private static String checkbox(Status status, SuiteRun run) {
    return "<label><input type=\"checkbox\" value=\"%1$s\" checked> %1$s (%2$s)</label>\n"
        .formatted(Json.word(status), run.count(status));
  }

  private static String table(Table table) {
    StringBuilder html =
        new StringBuilder(tag("h2", "", table.title())).append("<table id=\"matrix\"><tr>");
    table.heading().forEach(cell -> html.append(tag("th", "", cell)));
    for (List<String> row : table.rows()) {
      html.append("</tr>\n<tr>");
      row.forEach(
          cell -> html.append(tag("td", cell.matches("accepted|refused") ? cell : "", cell)));
    }
    return html.append("</tr></table>\n").append(list(table.remarks())).toString();
  }

  private static String row(Result result) {
    Verdict verdict = result.verdict();
    return "<details class=\"case\" data-status=\"%s\"%s><summary>%s %s %s</summary>%s</details>\n"
        .formatted(
            Json.word(result.status()),
            result.status() == Status.FAILED ? " open" : "",
            tag(
                "span",
                "status",
                TextReport.mark(result.status()) + " " + Json.word(result.status())),
            tag("code", "", result.id()),
            tag("span", "rule", result.rule()),
            section("", verdict.message())
                + section("Fix", verdict.fix())
                + diff(verdict.diff())
                + section("Request", Text.clip(verdict.request(), ReportFormat.EVIDENCE))
                + section("Answer", Text.clip(verdict.answer(), ReportFormat.EVIDENCE))
                + section("Replay", verdict.replay()));
  }

  private static String diff(String diff) {
    if (diff.isEmpty()) {
      return "";
    }
    return diff.lines()
        .map(
            line ->
                tag(
                    "span",
                    line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "",
                    line))
        .collect(joining("\n", "<h3>Diff</h3><pre>", "</pre>"));
  }

  private static String section(String heading, String text) {
    if (text.isEmpty()) {
      return "";
    }
    return heading.isEmpty()
        ? tag("p", "message", text)
        : tag("h3", "", heading) + tag("pre", "", text);
  }

  private static String list(List<String> items) {
    return items.isEmpty()
        ? ""
        : items.stream().map(item -> tag("li", "", item)).collect(joining("", "<ul>", "</ul>\n"));
  }

  private static String tag(String name, String style, String text) {
    String attribute = style.isEmpty() ? "" : " class=\"" + style + "\"";
    return "<" + name + attribute + ">" + Markup.escape(text) + "</" + name + ">";
  }
}
