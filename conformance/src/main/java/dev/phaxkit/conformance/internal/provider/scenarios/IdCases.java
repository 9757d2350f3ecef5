package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Check that a finding keeps its id while the files change around it. phax compares the ids of two
 * gate attempts to tell an agent what is still failing.
 *
 * <p>No other check reads these answers, since the kit's own changes may break a rule too.
 */
final class IdCases {
  private static final Verdict NOTHING_MOVED =
      Verdict.skipped("Not tried: no finding with an id moved when a line was added above it.");
  private static final Verdict NOTHING_ADDED =
      Verdict.skipped("Not tried: a copy of the file drew no further finding with an id.");

  private final List<Trial> trials;
  private final List<Trial> steps;

  IdCases(List<Trial> all) {
    trials = all.stream().filter(Trial::givesIds).toList();
    steps = trials.stream().filter(trial -> trial.role() == Role.STEP).toList();
  }

  /** Return the checks that apply to these providers. */
  Map<ScenarioRule, Supplier<Verdict>> checks() {
    Map<ScenarioRule, Supplier<Verdict>> checks = new HashMap<>();
    if (!trials.isEmpty()) {
      checks.put(
          ScenarioRule.MOVED_LINES, () -> Trials.worst(trials, NOTHING_MOVED, IdCases::movedLines));
    }
    if (!steps.isEmpty()) {
      checks.put(
          ScenarioRule.OTHER_FINDINGS,
          () -> Trials.worst(steps, NOTHING_ADDED, IdCases::otherFindings));
    }
    return checks;
  }

  static String unstable(Trial trial, String place, List<String> was, List<String> now) {
    return "Unstable id: %s gives %s the id %s, and %s"
        .formatted(trial.name(), place, Text.firstFew(was, 3), Text.firstFew(now, 3));
  }

  private static Verdict movedLines(Trial trial) {
    List<SeenFinding> drawn = onLines(trial);
    if (drawn.isEmpty()) {
      return NOTHING_MOVED;
    }
    Stage stage = trial.stage();
    SeenAnswer moved =
        stage.withLinesMoved(
            drawn.stream().map(SeenFinding::file).collect(toSet()),
            () -> trial.probe(trial.request(stage)));
    return compare(trial, moved, 1, ScenarioRule.MOVED_LINES, " once it has moved down a line.")
        .orElse(NOTHING_MOVED);
  }

  /** Add a copy of one file under a name that sorts first, which shifts ids that only count up. */
  private static Verdict otherFindings(Trial trial) {
    Stage stage = trial.stage();
    Optional<String> file =
        onLines(trial).stream()
            .map(SeenFinding::file)
            .filter(stage.changedFiles()::contains)
            .findFirst();
    if (file.isEmpty()) {
      return NOTHING_ADDED;
    }
    String copy = file.get().replaceFirst("[^/]*$", "0$0");
    SeenAnswer more = stage.withCopy(file.get(), copy, () -> trial.probe(trial.request(stage)));
    return more.findings().stream().noneMatch(finding -> finding.file().equals(copy))
        ? NOTHING_ADDED
        : compare(
                trial, more, 0, ScenarioRule.OTHER_FINDINGS, " once " + copy + " has findings too.")
            .orElse(NOTHING_ADDED);
  }

  /** Compare the ids of the findings that a later answer has too, if it has any of them. */
  private static Optional<Verdict> compare(
      Trial trial, SeenAnswer later, int linesDown, ScenarioRule rule, String when) {
    boolean compared = false;
    List<String> problems = new ArrayList<>();
    for (SeenFinding finding : onLines(trial)) {
      List<String> was = idsOn(finding, finding.line(), trial.first());
      List<String> now = idsOn(finding, finding.line() + linesDown, later);
      if (was.size() == now.size()) {
        compared = true;
        if (!was.equals(now)) {
          problems.add(unstable(trial, finding.toString(), was, now) + when);
        }
      }
    }
    return compared ? Optional.of(later.about(rule.unless(problems))) : Optional.empty();
  }

  private static List<SeenFinding> onLines(Trial trial) {
    return trial.drawn().stream().filter(finding -> finding.line() > 0).toList();
  }

  private static List<String> idsOn(SeenFinding like, int line, SeenAnswer answer) {
    return answer.findings().stream()
        .filter(finding -> finding.isSameRuleAndFile(like) && finding.line() == line)
        .map(SeenFinding::id)
        .sorted()
        .toList();
  }
}
