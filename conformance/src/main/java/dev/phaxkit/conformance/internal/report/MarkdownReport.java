package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;

/** The summary that a CI job shows. Whatever a provider wrote is inside a code block. */
final class MarkdownReport {
  // Together these keep the summary under GitHub's limit of 1 MiB, past which it is dropped.
  private static final int MOST_ENTRIES = 50;
  static final int MOST_CHARACTERS = 2_000;

  private MarkdownReport() {}

  static String render(SuiteRun run) {
    return "## phax-conformance: "
        + List.of("conforms", "does not conform", "could not test").get(run.exitCode())
        + (run.isPartial() ? " (some cases were filtered out)" : "")
        + "\n\n"
        + run.counts()
        + ".\n\n"
        + codeBlock(String.join("\n", run.remarks()))
        + findings("Failed", having(Status.FAILED, run))
        + findings("Warned", having(Status.WARNED, run))
        + table(run.suite().matrix().apply(run.results()))
        + skipped(having(Status.SKIPPED, run));
  }

  /** The fence is longer than any run of backticks in the text, so the text cannot close it. */
  static String codeBlock(String text) {
    String shown = FindingRenderer.visible(Text.clip(text.strip(), MOST_CHARACTERS));
    String fence = "```";
    while (shown.contains(fence)) {
      fence += "`";
    }
    return shown.isEmpty() ? "" : fence + "text\n" + shown + fence + "\n\n";
  }

  private static List<Result> having(Status status, SuiteRun run) {
    return run.results().stream().filter(result -> result.status() == status).toList();
  }

  private static String findings(String heading, List<Result> results) {
    int hidden = results.size() - MOST_ENTRIES;
    return section(
        heading,
        results.stream()
            .limit(MOST_ENTRIES)
            .map(result -> codeBlock(result.id() + "\n" + FindingRenderer.describe(result)))
            .collect(joining("", "", hidden > 0 ? Text.andMore(hidden) + " in the log.\n\n" : "")));
  }

  private static String skipped(List<Result> results) {
    return section(
        "Skipped",
        codeBlock(
            results.stream()
                .map(
                    result ->
                        result.id()
                            + ": "
                            + result.verdict().message().lines().findFirst().orElse(""))
                .collect(joining("\n"))));
  }

  private static String table(Table table) {
    return table.rows().isEmpty()
        ? ""
        : section(
            table.title(), table.markdown() + "\n" + codeBlock(String.join("\n", table.remarks())));
  }

  private static String section(String heading, String body) {
    return body.isEmpty() ? "" : "### " + heading + "\n\n" + body;
  }
}
