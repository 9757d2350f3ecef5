package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;

/** The report that CI servers read. Every text in it goes through {@link Markup}. */
final class JunitXmlReport {
  private JunitXmlReport() {}

  static String render(SuiteRun run) {
    long errors = run.results().stream().filter(result -> result.error() != null).count();

    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <testsuite name="%s" tests="%s" failures="%s" errors="%s" skipped="%s" time="%s">
        %s%s
        </testsuite>
        """
        .formatted(
            Markup.escape(run.suite().title()),
            run.results().size(),
            run.count(Status.FAILED),
            errors,
            run.count(Status.SKIPPED) - errors,
            run.duration().toMillis() / 1000.0,
            run.results().stream().map(JunitXmlReport::testCase).collect(joining()),
            output(String.join("\n", run.remarks())));
  }

  private static String testCase(Result result) {
    String id = Markup.escape(result.id());
    return "  <testcase name=\"%s\" classname=\"%s\" time=\"%s\">%s</testcase>\n"
        .formatted(id, id.split("/", 2)[0], result.duration().toMillis() / 1000.0, outcome(result));
  }

  private static String outcome(Result result) {
    String message = Markup.escape(result.verdict().message().lines().findFirst().orElse(""));
    String details = FindingRenderer.describe(result);
    return switch (result.status()) {
      case FAILED ->
          "<failure message=\"%s\" type=\"%s\">%s</failure>"
              .formatted(message, Markup.escape(result.rule()), Markup.escape(details));
      case SKIPPED ->
          "<%s message=\"%s\"/>".formatted(result.error() == null ? "skipped" : "error", message);
      case WARNED -> output("Warning: " + details);
      case PASSED -> details.isEmpty() ? "" : output(details);
    };
  }

  private static String output(String text) {
    return "<system-out>" + Markup.escape(text) + "</system-out>";
  }
}
