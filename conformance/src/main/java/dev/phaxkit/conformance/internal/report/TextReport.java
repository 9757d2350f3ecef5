package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The report for a terminal. Cases that say the same thing are shown once. */
public final class TextReport {
  private static final int NAMED_TWINS = 3;

  private TextReport() {}

  public static String render(SuiteRun run) {
    StringBuilder text = new StringBuilder(Text.oneLine(run.suite().title())).append('\n');
    // Failures come late, so that they are still on the screen at the end.
    for (Status status : List.of(Status.PASSED, Status.WARNED, Status.FAILED, Status.SKIPPED)) {
      for (List<Result> twins : groups(run, status)) {
        Result first = twins.get(0);
        text.append('\n').append(mark(status)).append(' ').append(Text.oneLine(first.id()));
        text.append(others(twins)).append('\n').append(FindingRenderer.describe(first).indent(4));
      }
    }
    text.append('\n');
    run.suite()
        .notes()
        .forEach(note -> text.append("Note: ").append(Text.oneLine(note)).append('\n'));
    run.evidence().forEach(seen -> text.append("Seen from ").append(seen).append('\n'));
    String seconds = String.format(Locale.ROOT, "%.1f", run.duration().toMillis() / 1000.0);
    return text + run.conclusion() + ": " + run.counts() + " in " + seconds + " s\n";
  }

  static String mark(Status status) {
    return switch (status) {
      case PASSED -> "✓";
      case FAILED -> "✗";
      case WARNED -> "⚠";
      case SKIPPED -> "–";
    };
  }

  private static Collection<List<Result>> groups(SuiteRun run, Status status) {
    Map<List<String>, List<Result>> groups = new LinkedHashMap<>();
    for (Result result : run.results()) {
      Verdict verdict = result.verdict();
      if (result.status() == status && !verdict.message().isEmpty()) {
        String rule = verdict.isFinding() ? result.rule() : "";
        groups
            .computeIfAbsent(
                List.of(rule, gist(verdict.message()), verdict.diff()), key -> new ArrayList<>())
            .add(result);
      }
    }
    return groups.values();
  }

  // One JSON mistake is reported with a different excerpt and position for each request. Those are
  // left out, so that such cases are grouped.
  private static String gist(String message) {
    String first = message.lines().findFirst().orElse("");
    return first.contains("invalid JSON")
        ? first.replaceFirst("[\"(].*", "") + message.substring(first.length())
        : message;
  }

  private static String others(List<Result> twins) {
    if (twins.size() > NAMED_TWINS) {
      return ", " + Text.andMore(twins.size() - 1) + " cases";
    }
    return twins.stream().skip(1).map(twin -> ", " + Text.oneLine(twin.id())).collect(joining());
  }
}
