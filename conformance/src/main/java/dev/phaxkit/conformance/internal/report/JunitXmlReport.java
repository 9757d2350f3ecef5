package dev.phaxkit.conformance.internal.report;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import java.time.Duration;

/** The report that CI servers read. */
final class JunitXmlReport {
  private JunitXmlReport() {}

  static String render(SuiteRun run) {
    long errors = run.results().stream().filter(result -> result.error() != null).count();
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite");
    xml.append(attribute("name", run.suite().title()))
        .append(attribute("tests", run.results().size()))
        .append(attribute("failures", run.count(Status.FAILED)))
        .append(attribute("errors", errors))
        .append(attribute("skipped", run.count(Status.SKIPPED) - errors))
        .append(time(run.duration()))
        .append(">\n");
    for (Result result : run.results()) {
      xml.append("  <testcase")
          .append(attribute("name", result.id()))
          .append(attribute("classname", result.id().split("/", 2)[0]))
          .append(time(result.duration()))
          .append('>')
          .append(body(result))
          .append("</testcase>\n");
    }
    xml.append(element("system-out", "", String.join("\n", run.suite().notes())));
    return xml.append("\n</testsuite>\n").toString();
  }

  private static String body(Result result) {
    String message =
        attribute("message", result.verdict().message().lines().findFirst().orElse(""));
    String details = FindingRenderer.describe(result);
    return switch (result.status()) {
      case FAILED -> element("failure", message + attribute("type", result.rule()), details);
      case SKIPPED -> element(result.error() == null ? "skipped" : "error", message, "");
      case WARNED -> element("system-out", "", "Warning: " + details);
      case PASSED -> details.isEmpty() ? "" : element("system-out", "", details);
    };
  }

  private static String element(String name, String attributes, String text) {
    return "<" + name + attributes + ">" + Markup.escape(text) + "</" + name + ">";
  }

  private static String time(Duration duration) {
    return attribute("time", duration.toMillis() / 1000.0);
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + Markup.escape(value.toString()) + "\"";
  }
}
