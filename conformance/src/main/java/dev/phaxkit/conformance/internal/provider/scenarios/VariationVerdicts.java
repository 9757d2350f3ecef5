package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judge a gate step by the variations of one finding. A variation may itself break the code, or
 * leave a rule's reach, so a finding that has gone is a warning only once that is ruled out.
 */
final class VariationVerdicts {
  private final ScenarioRule rule;
  private final VariationObservations seen;
  private final String step;
  private final String file;

  private VariationVerdicts(ScenarioRule rule, VariationObservations seen) {
    this.rule = rule;
    this.seen = seen;
    step = seen.original.name();
    file = seen.finding.file();
  }

  static Verdict of(ScenarioRule rule, VariationObservations seen) {
    String untried = seen.untried.get(rule);
    if (untried != null) {
      return Verdict.skipped("Not tried: " + untried.replaceFirst("\\.?\\s*$", "."));
    }
    return seen.isForgotten() && rule != ScenarioRule.STALE_CACHE
        ? Verdict.skipped("Not tried: the step no longer reports the scenario's own change.")
        : new VariationVerdicts(rule, seen).judge();
  }

  private Verdict judge() {
    return switch (rule) {
      case EARLIER_PHASE ->
          simple(Variation.EARLIER_PHASE, "in a phase that is not the plan's last");
      case UNPLANNED_FILE -> simple(Variation.UNPLANNED, "when no phase plans the file");
      case COMMITTED ->
          simple(Variation.COMMITTED, "once the change has been committed since the base");
      case DELETED_FILE -> deleted();
      case NEW_OR_EDITED -> seen.isNewFile() ? asAnEdit() : asANewFile();
      case SEVERAL_FILES -> severalFiles();
      case FILE_NAME -> fileName();
      case TWICE -> twice();
      case STALE_CACHE -> staleCache();
      case TOOL_MISSING -> tools(false);
      case TOOL_CRASH -> tools(true);
      default -> throw new IllegalArgumentException(rule + " is not about a variation");
    };
  }

  private Verdict simple(Variation variation, String when) {
    return seen.holds(variation) ? Verdict.passed() : lost(seen.answer(variation), when);
  }

  private Verdict deleted() {
    String deleted = Variation.DELETED.beside(file);
    SeenAnswer answer = seen.answer(Variation.DELETED);
    return seen.hasOriginal(answer) && !seen.holds(Variation.DELETED)
        ? warn(
            answer,
            "%s checks a file that the change deleted, and reports a line of %s."
                .formatted(step, deleted))
        : simple(Variation.DELETED, "when the change also deletes a file, " + deleted);
  }

  private Verdict asAnEdit() {
    return !seen.holds(Variation.TRACKED) && seen.hasOriginal(seen.answer(Variation.EMPTIED))
        ? unclear("an empty file draws the finding too, so it may count as an old one")
        : simple(Variation.TRACKED, "when the file is a tracked one that was edited");
  }

  private Verdict asANewFile() {
    if (seen.holds(Variation.COPY) || copyAloneIsReported()) {
      return Verdict.passed();
    }
    return seen.hasCopy(
            Variation.COPY, seen.answer(Variation.COPY, Variation.NO_ORIGINAL, Variation.STAGED))
        ? lost(
            seen.answer(Variation.COPY, Variation.NO_ORIGINAL),
            "in a new file, until git add has made it a tracked one")
        : dependsOnTheName();
  }

  private Verdict severalFiles() {
    SeenAnswer answer = seen.answer(Variation.COPY);
    String copy = Variation.COPY.beside(file);
    if (seen.holds(Variation.COPY)) {
      return Verdict.passed();
    }
    if (isInvalid(answer)) {
      return lost(answer, "when a second file has it too");
    }
    if (!copyAloneIsReported()) {
      return dependsOnTheName();
    }
    if (!answer.isAnswered()
        || hasAnotherRule(answer)
        || (seen.hasOriginal(answer)
            && answer.call().outcome().stdoutText().contains(copy)
            && seen.in(file, answer).size() == seen.in(file, seen.original.withChange()).size())) {
      return unclear("a copy of the file beside it draws another answer");
    }
    return warn(
        answer,
        "%s reports %s in %s and in %s, but not in both when both are changed."
            .formatted(step, seen.finding.rule(), file, copy));
  }

  private Verdict fileName() {
    SeenAnswer answer = seen.answer(Variation.ODD_NAME);
    String odd = Variation.ODD_NAME.beside(file);
    if (seen.holds(Variation.ODD_NAME)) {
      return Verdict.passed();
    }
    if (!seen.holds(Variation.COPY)) {
      return unclear("a copy under a plain name is not reported beside the file either");
    }
    return seen.hasOriginal(answer)
            && answer.findings().stream().anyMatch(each -> each.file().equals(odd))
        ? unclear("a copy under such a name draws another finding")
        : lost(
            answer, "in a file whose name has a space and a non-ASCII letter, " + Text.quote(odd));
  }

  private Verdict twice() {
    SeenAnswer answer = seen.answer(Variation.TWICE);
    if (seen.holds(Variation.TWICE)) {
      return Verdict.passed();
    }
    if (isInvalid(answer)) {
      return lost(answer, "when its line is in the file twice");
    }
    if (!seen.overlooksTheRepeat()) {
      return unclear("doubling the line does not simply double the breach");
    }
    if (seen.tools.isEmpty() && namesSomethingOnItsLine(seen.finding)) {
      return unclear(
          "the finding is about something that the line names, such as an import, which may count once in a file");
    }
    return seen.toolReportsOnce
        ? unclear(seen.tools.get(0) + " itself does not print the finding more often")
        : warn(
            answer,
            "%s reports %s only once when its line is in %s twice."
                .formatted(step, seen.finding.rule(), file));
  }

  private Verdict staleCache() {
    SeenAnswer emptied = seen.answer(Variation.EMPTIED);
    if (seen.isForgotten()) {
      return warn(
          seen.answer(),
          "Stale cache: %s no longer reports %s once it has seen that file with other contents."
              .formatted(step, seen.finding));
    }
    if (!seen.outlastsItsText()) {
      return emptied.isAnswered()
          ? Verdict.passed()
          : unclear("the step does not answer when the file is empty");
    }
    if (seen.finding.line() == 1) {
      SeenAnswer copies = seen.answer(Variation.COPY, Variation.EMPTY_COPY, Variation.NO_ORIGINAL);
      if (!seen.hasCopy(Variation.COPY, copies) || seen.hasCopy(Variation.EMPTY_COPY, copies)) {
        return unclear("the rule is about the file, whatever it holds");
      }
    }
    return warn(
        emptied,
        "Stale cache: %s still reports %s after that file has been emptied."
            .formatted(step, seen.finding));
  }

  private Verdict tools(boolean crashed) {
    if (seen.tools.isEmpty()) {
      return unclear("the step started no tool from the PATH or from the worktree's dependencies");
    }
    List<String> shown = new ArrayList<>();
    for (VariationObservations.ToolCall call : seen.toolCalls) {
      SeenAnswer answer = call.answer();
      if (call.crashed() == crashed && !seen.hasOriginal(answer)) {
        if (answer.isAnswered()
            && answer.call().exitCode() == 0
            && seen.original.freshIn(answer).isEmpty()) {
          return warn(
              answer,
              (crashed
                      ? "Swallowed crash: %s passes when %s crashes, although the change breaks %s."
                      : "%s passes when %s is not installed, although the change breaks %s.")
                  .formatted(step, call.tool(), seen.finding.rule()));
        }
        shown.add(call.tool());
      }
    }
    String rest = seen.tools.stream().filter(tool -> !shown.contains(tool)).collect(joining(", "));
    return shown.isEmpty()
        ? unclear("the step did not need the tools that were replaced. It starts " + rest)
        : Verdict.of(
            Status.PASSED,
            rest.isEmpty()
                ? ""
                : "Shown for %s, and not for %s.".formatted(String.join(" and ", shown), rest));
  }

  /** A word in capitals is a marker, such as TODO, and not a name. */
  private static boolean namesSomethingOnItsLine(SeenFinding finding) {
    List<String> said = List.of(finding.message().split("\\W+", -1));
    return Stream.of(finding.source().replaceFirst("(?i)phax-expect.*", "").split("\\W+", -1))
        .anyMatch(word -> word.matches(".*\\p{Ll}.*") && said.contains(word));
  }

  private boolean copyAloneIsReported() {
    return seen.hasCopy(Variation.COPY, seen.answer(Variation.COPY, Variation.NO_ORIGINAL));
  }

  private boolean hasAnotherRule(SeenAnswer answer) {
    Set<String> rules = seen.original.drawn().stream().map(SeenFinding::rule).collect(toSet());
    return seen.original.freshIn(answer).stream().anyMatch(each -> !rules.contains(each.rule()));
  }

  /** A step may fail on code that a variation broke, but must not print what phax refuses. */
  private static boolean isInvalid(SeenAnswer answer) {
    return answer.call().isFailure()
        && answer.call().verdict().rule().equals(ProviderRule.SHAPE.id());
  }

  private Verdict lost(SeenAnswer answer, String when) {
    String verb = answer.isAnswered() ? "does not report" : "gives no answer about";
    return warn(answer, "%s %s %s %s.".formatted(step, verb, seen.finding.rule(), when));
  }

  private Verdict warn(SeenAnswer answer, String problem) {
    List<String> found = seen.original.freshIn(answer).stream().map(SeenFinding::toString).toList();
    String answered =
        found.isEmpty() ? "It reports nothing new." : "It reports " + Text.firstFew(found, 5) + ".";
    return answer.about(
        rule.unless(
            List.of(
                problem,
                answer.isAnswered() ? answered : answer.whyUnanswered(),
                "This varies %s of %s. If the step is right, add there: skip: {%s: REASON}"
                    .formatted(
                        seen.finding,
                        seen.original.scenario().written().source().name(),
                        Json.word(rule)))));
  }

  private Verdict dependsOnTheName() {
    return unclear("a copy of " + file + " under another name draws no finding");
  }

  private static Verdict unclear(String because) {
    return Verdict.skipped("Not shown: " + because + ".");
  }
}
