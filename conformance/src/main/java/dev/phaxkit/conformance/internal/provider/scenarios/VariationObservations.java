package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one gate step answered when a finding's file was varied. The observer fills it. */
final class VariationObservations {
  /** A call during which one tool crashed, or was missing. */
  record ToolCall(String tool, boolean crashed, SeenAnswer answer) {}

  final ProviderObservations original;
  final SeenFinding finding;

  /** The rules that were not tried, each with the reason. */
  final Map<ScenarioRule, String> untried = new EnumMap<>(ScenarioRule.class);

  /** The answer to each set of variations. A variation that held among others has their answer. */
  final Map<Set<Variation>, SeenAnswer> answers = new HashMap<>();

  final List<String> tools = new ArrayList<>();
  final List<ToolCall> toolCalls = new ArrayList<>();

  /** Whether the step's own tool is known to report a doubled line no more often. */
  boolean toolReportsOnce;

  VariationObservations(ProviderObservations original, SeenFinding finding) {
    this.original = original;
    this.finding = finding;
  }

  SeenAnswer answer(Variation... variations) {
    return requireNonNull(answers.get(Set.of(variations)));
  }

  boolean isNewFile() {
    return original.scenario().created().contains(finding.file());
  }

  /** Return an answer's new findings that have the finding's rule and are in some file. */
  List<SeenFinding> in(String file, SeenAnswer answer) {
    return original.freshIn(answer).stream()
        .filter(each -> each.rule().equals(finding.rule()) && each.file().equals(file))
        .toList();
  }

  boolean hasOriginal(SeenAnswer answer) {
    return !in(finding.file(), answer).isEmpty();
  }

  boolean hasCopy(Variation copy, SeenAnswer answer) {
    return !in(copy.beside(finding.file()), answer).isEmpty();
  }

  /** Tell whether an answer is what a variation should draw. */
  boolean holds(Variation variation, SeenAnswer answer) {
    String other = variation.beside(finding.file());
    return hasOriginal(answer)
        && switch (variation) {
          case COPY, ODD_NAME -> hasCopy(variation, answer);
          case TWICE -> in(finding.file(), answer).size() > 1;
          case DELETED ->
              answer.findings().stream()
                  .noneMatch(each -> each.file().equals(other) && each.line() > 0);
          default -> true;
        };
  }

  boolean holds(Variation variation) {
    return holds(variation, answer(variation));
  }

  /** Tell whether the emptied file still drew the finding, on the same line. */
  boolean outlastsItsText() {
    return in(finding.file(), answer(Variation.EMPTIED)).stream()
        .anyMatch(each -> each.line() == finding.line());
  }

  /** Tell whether the unvaried change was shown again, and no longer drew the finding. */
  boolean isForgotten() {
    return answers.containsKey(Set.<Variation>of()) && !hasOriginal(answer());
  }

  /** Tell whether the doubled line moved the finding, and changed nothing else in the answer. */
  boolean overlooksTheRepeat() {
    SeenAnswer twice = answer(Variation.TWICE);
    List<SeenFinding> found = in(finding.file(), twice);
    return found.size() == 1
        && found.get(0).line() > finding.line()
        && found.get(0).message().equals(finding.message())
        && withoutNumbers(twice).equals(withoutNumbers(original.withChange()));
  }

  private static String withoutNumbers(SeenAnswer answer) {
    return Json.compact(requireNonNull(answer.call().answer())).replaceAll("[0-9]+", "");
  }
}
