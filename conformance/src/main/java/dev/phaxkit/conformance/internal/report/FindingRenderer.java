package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.stream.Stream;

/** Describe one result in plain text, the same in a terminal, Maven and an IDE. */
public final class FindingRenderer {
  private static final int EXCERPT = 300;
  private static final int PROBLEMS = 1000;

  private FindingRenderer() {}

  public static String describe(Result result) {
    return describe(result.verdict(), result.rule());
  }

  static String describe(Verdict verdict, String rule) {
    StringBuilder text = new StringBuilder();
    List<String> lines = verdict.message().lines().limit(PROBLEMS + 1).toList();
    for (int i = 0; i < lines.size(); i++) {
      text.append(i == 0 ? "" : "  ").append(Text.escapeControls(lines.get(i))).append('\n');
    }
    text.append(visible(verdict.diff()));
    if (verdict.isFinding()) {
      field(text, "request", Text.clip(verdict.request().strip(), EXCERPT));
      field(
          text,
          "answer",
          verdict.diff().isEmpty() ? Text.clip(verdict.answer().strip(), EXCERPT) : "");
      field(text, "rule", rule);
      field(text, "fix", verdict.fix());
      field(text, "replay", verdict.replay());
    }
    return text.toString();
  }

  /** Keep the lines of a text, and show its other control characters as escapes. */
  public static String visible(String text) {
    return text.isEmpty()
        ? ""
        : Stream.of(Markdown.withoutTrailingNewlines(text).split("\n", -1))
            .map(line -> Text.escapeControls(line) + "\n")
            .collect(joining());
  }

  private static void field(StringBuilder text, String label, String value) {
    if (!value.isEmpty()) {
      text.append(label).append(':').append(" ".repeat(8 - label.length()));
      text.append(Text.escapeControls(value)).append('\n');
    }
  }
}
