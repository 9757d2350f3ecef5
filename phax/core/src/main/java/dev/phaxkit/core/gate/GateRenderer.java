package dev.phaxkit.core.gate;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Write what an agent is told after a gate. Each text ends with a newline, unless it is empty. */
public final class GateRenderer {
  private static final int MAX_FINDINGS = 200;
  private static final int MAX_LOG = 40_000;

  private GateRenderer() {}

  /** Write what {@code phax gate} prints. */
  public static String text(GateResult result) {
    return text(result, Set.of(), "Run the step itself to see all of it.");
  }

  /** Write what it prints for one step in a last phase, where no finding can wait. */
  public static String text(String command, GateStep.Output output, Outcome outcome) {
    return text(
        new GateResult(List.of(StepJudge.judge(command, output, outcome, new ClosedScopes.All()))));
  }

  /**
   * Write the verdict and what failed.
   *
   * @param previousIds the failing ids of the attempt before this one
   * @param wholeLog a sentence that says where to find all of a log that is cut
   */
  public static String text(GateResult result, Set<String> previousIds, String wholeLog) {
    List<String> blocks = new ArrayList<>();
    for (StepResult failed : result.failures()) {
      String opening = blocks.isEmpty() ? "The gate failed: " : "Also, ";
      blocks.add(opening + failed.reason() + "\n");
      blocks.add(details(failed, previousIds, wholeLog));
    }
    if (result.passed()) {
      blocks.add("The gate passed.\n");
    }
    blocks.add(pendingSection(result.pending()));
    return blocks(blocks.toArray(String[]::new));
  }

  private static String details(StepResult failed, Set<String> previousIds, String wholeLog) {
    List<StepFinding> failing = failed.findings().failing();
    Stream<String> items =
        failing.stream()
            .map(
                finding ->
                    finding.text(
                        finding.id().filter(previousIds::contains).isPresent()
                            ? "still failing"
                            : ""));
    return blocks(
        list("## Failing findings\n\n", items, failing.size()), log(failed.log(), wholeLog));
  }

  /** Write the prompt of a fix turn. */
  public static String fixPrompt(GateResult result, Set<String> previousIds, String wholeLog) {
    return blocks(
        text(result, previousIds, wholeLog),
        "Fix the cause of the failure, and leave the checks as they are. Do not commit: the whole gate runs again when you finish.\n");
  }

  /** Write pending findings as optional work, for a fix turn or for the next phase's prompt. */
  public static String pendingSection(List<StepFinding> pending) {
    return list(
        "## Optional work\n\nThese findings are pending: each fails the gate only once all its scopes are closed.\n\n",
        pending.stream().map(finding -> finding.text("")),
        pending.size());
  }

  /** Write review notes, which are for a person and never for the agent. */
  public static String reviewSection(List<GateReport.ReviewNote> notes) {
    return notes.isEmpty()
        ? ""
        : "For review:\n"
            + notes.stream()
                .distinct()
                .map(
                    note ->
                        "- " + Text.oneLine(note.owner()) + ": " + Text.oneLine(note.note()) + "\n")
                .collect(joining());
  }

  /** Return the first line of each failing finding. */
  public static List<String> failingLines(GateResult result) {
    return result.failures().stream()
        .flatMap(step -> step.findings().failing().stream())
        .map(finding -> finding.text("").lines().findFirst().orElse("").replaceFirst("^- ", ""))
        .toList();
  }

  public static String json(GateResult result) {
    List<StepFinding> failing =
        result.steps().stream().flatMap(step -> step.findings().failing().stream()).toList();
    return Json.pretty(
        Json.object(
            "verdict",
            result.passed() ? "passed" : "failed",
            "reason",
            result.passed() ? null : result.reason(),
            "failing",
            Json.array(failing, StepFinding::json),
            "pending",
            Json.array(result.pending(), StepFinding::json)));
  }

  private static String list(String heading, Stream<String> items, int count) {
    return count == 0
        ? ""
        : heading
            + items.limit(MAX_FINDINGS).collect(joining())
            + (count > MAX_FINDINGS ? "- … " + Text.andMore(count - MAX_FINDINGS) + "\n" : "");
  }

  private static String log(String log, String wholeLog) {
    String shown = LogExcerpt.of(log, MAX_LOG);
    String note =
        isCut(log)
            ? "Only its start, its end and the lines around errors are shown. " + wholeLog + "\n\n"
            : "";
    return shown.isEmpty() ? "" : "## Log\n\n" + note + Markdown.block(shown) + "\n";
  }

  public static boolean isCut(String log) {
    return log.length() > MAX_LOG;
  }

  private static String blocks(String... blocks) {
    return Stream.of(blocks).filter(block -> !block.isEmpty()).collect(joining("\n"));
  }
}
