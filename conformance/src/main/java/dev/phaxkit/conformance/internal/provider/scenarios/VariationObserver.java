package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalTree;
import dev.phaxkit.conformance.internal.provider.rehearsal.StandIns;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.InvalidPathException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Shows one gate step the variations of the first scenario in which it finds something. That takes
 * at most six calls: one with the file emptied, two that fold the other variations together, and
 * three with a stand-in for a tool. More are made only to learn why a finding has gone.
 */
final class VariationObserver {
  private static final int TOOLS_TO_CRASH = 2;

  private final VariationObservations seen;
  private final Session session;
  private final ScenarioTree tree;
  private final WorktreeCalls calls;
  private final Set<ScenarioRule> rules;

  /** Starts at one, since a call with one blank line has been made for another rule. */
  private int padding = 1;

  VariationObserver(
      VariationObservations seen,
      Session session,
      ScenarioTree tree,
      WorktreeCalls calls,
      Set<ScenarioRule> wanted) {
    this.seen = seen;
    this.session = session;
    this.tree = tree;
    this.calls = calls;
    this.rules = new HashSet<>(wanted);
  }

  /** Return a finding that can be varied: an expected one, on a line that the scenario wrote. */
  static Optional<SeenFinding> findingToVary(ProviderObservations step) {
    ResolvedScenario scenario = step.scenario();
    return (step.isStopped() ? List.<SeenFinding>of() : step.freshIn(step.withChange()))
        .stream()
            .filter(finding -> finding.line() > 0 && finding.scopes().isEmpty())
            .filter(finding -> scenario.written().change().written().contains(finding.file()))
            .filter(
                finding -> scenario.expectations().stream().anyMatch(each -> each.isMetBy(finding)))
            .findFirst();
  }

  VariationObservations observe(boolean firesOnlyLast) {
    leaveOutWhatDoesNotApply(firesOnlyLast);
    observeEmptied();
    Set<Variation> first =
        wanted(
            Map.of(
                ScenarioRule.EARLIER_PHASE, Variation.EARLIER_PHASE,
                ScenarioRule.UNPLANNED_FILE, Variation.UNPLANNED,
                ScenarioRule.NEW_OR_EDITED, seen.isNewFile() ? Variation.TRACKED : Variation.COPY,
                ScenarioRule.DELETED_FILE, Variation.DELETED,
                ScenarioRule.FILE_NAME, Variation.ODD_NAME));
    // The copy is the odd name's control, and no cache has its name, so the tools have to start.
    first.add(Variation.COPY);
    try (StandIns watched =
        standIns(StandIns.Kind.WATCHED, name -> ProviderTools.mayBeOne(name, session.subject()))) {
      seen.answers.put(first, call(first, watched.conditions()));
      seen.tools.addAll(ProviderTools.likeliestFirst(watched.started()));
    }
    if (!seen.hasOriginal(answer(first)) && !seen.hasOriginal(answer(Set.of()))) {
      return seen;
    }
    split(first);
    split(
        wanted(
            Map.of(
                ScenarioRule.COMMITTED, Variation.COMMITTED, ScenarioRule.TWICE, Variation.TWICE)));
    explainCopy();
    explainRepeat();
    observeTools();
    return seen;
  }

  private void leaveOutWhatDoesNotApply(boolean firesOnlyLast) {
    Scenario scenario = tree.scenario().written();
    if (scenario.planFile() != null || !scenario.phases().isEmpty()) {
      seen.untried.put(ScenarioRule.EARLIER_PHASE, "the scenario has a plan of its own");
      seen.untried.put(ScenarioRule.UNPLANNED_FILE, "the scenario has a plan of its own");
    }
    if (firesOnlyLast) {
      seen.untried.put(ScenarioRule.EARLIER_PHASE, "the step fires only in the last phase");
    }
    if (session.judge().dialect() instanceof Dialect.Upstream && !session.requests().areSent()) {
      seen.untried.put(
          ScenarioRule.COMMITTED, "upstream tells the base only to a step that gets a request");
    }
    try {
      calls.rehearsal().tree().files().resolve(Variation.ODD_NAME.beside(""));
    } catch (InvalidPathException e) {
      seen.untried.put(ScenarioRule.FILE_NAME, "this JVM's locale cannot write a non-ASCII name");
    }
    scenario
        .skip()
        .forEach(
            (rule, why) ->
                seen.untried.put(
                    rule, "%s switches it off: %s".formatted(scenario.source().name(), why)));
    rules.removeAll(seen.untried.keySet());
  }

  private void observeEmptied() {
    answer(Set.of(Variation.EMPTIED));
    // An empty file has a first line too, and some rules are about a file's name or its header.
    if (seen.outlastsItsText()
        && seen.finding.line() == 1
        && rules.contains(ScenarioRule.STALE_CACHE)) {
      answer(Set.of(Variation.COPY, Variation.EMPTY_COPY, Variation.NO_ORIGINAL));
    }
  }

  private Set<Variation> wanted(Map<ScenarioRule, Variation> variations) {
    return variations.keySet().stream()
        .filter(rules::contains)
        .map(variations::get)
        .collect(toCollection(() -> EnumSet.noneOf(Variation.class)));
  }

  /** Try some variations together, and then each alone that did not hold. */
  private void split(Set<Variation> together) {
    for (Variation variation : together) {
      SeenAnswer folded = answer(together);
      seen.answers.put(
          Set.of(variation), seen.holds(variation, folded) ? folded : answer(Set.of(variation)));
    }
  }

  private void explainCopy() {
    if (!seen.holds(Variation.COPY)
        && !seen.hasCopy(Variation.COPY, answer(Set.of(Variation.COPY, Variation.NO_ORIGINAL)))
        && !seen.isNewFile()) {
      answer(Set.of(Variation.COPY, Variation.NO_ORIGINAL, Variation.STAGED));
    }
  }

  /** Some tools report a repeated line once, as they do an unused variable that is set twice. */
  private void explainRepeat() {
    if (rules.contains(ScenarioRule.TWICE) && seen.overlooksTheRepeat() && !seen.tools.isEmpty()) {
      String once = printedByTools(Set.of(Variation.PADDED));
      String twice = printedByTools(Set.of(Variation.PADDED, Variation.TWICE));
      seen.toolReportsOnce =
          Stream.of(seen.finding.rule(), seen.finding.message())
              .map(text -> Pattern.compile(text, Pattern.LITERAL))
              .noneMatch(
                  text ->
                      text.matcher(twice).results().count() > text.matcher(once).results().count());
    }
  }

  private String printedByTools(Set<Variation> variations) {
    try (StandIns recorded = standIns(StandIns.Kind.RECORDED, seen.tools.get(0)::equals)) {
      call(variations, recorded.conditions());
      return recorded.printed();
    }
  }

  private void observeTools() {
    if (rules.contains(ScenarioRule.TOOL_MISSING)) {
      seen.tools.stream().limit(1).forEach(tool -> callWithout(tool, StandIns.Kind.MISSING));
    }
    if (rules.contains(ScenarioRule.TOOL_CRASH)) {
      seen.tools.stream()
          .limit(TOOLS_TO_CRASH)
          .forEach(tool -> callWithout(tool, StandIns.Kind.CRASHING));
    }
  }

  private void callWithout(String tool, StandIns.Kind kind) {
    try (StandIns broken = standIns(kind, tool::equals)) {
      SeenAnswer answer = call(Set.of(Variation.PADDED), broken.conditions());
      boolean crashed = !broken.started().isEmpty();
      if (crashed || kind == StandIns.Kind.MISSING) {
        seen.toolCalls.add(new VariationObservations.ToolCall(tool, crashed, answer));
      }
    }
  }

  private StandIns standIns(StandIns.Kind kind, Predicate<String> names) {
    return new StandIns(calls.rehearsal().tree().files(), kind, names);
  }

  private SeenAnswer answer(Set<Variation> variations) {
    return seen.answers.computeIfAbsent(variations, key -> call(key, Conditions.USUAL));
  }

  private SeenAnswer call(Set<Variation> variations, Conditions conditions) {
    VariedChange varied = VariedChange.of(tree, seen.finding, variations, ++padding);
    RehearsalTree git = calls.rehearsal().tree();
    List<String> paths = varied.change().paths();
    SeenAnswer answer =
        tree.with(
            varied,
            request -> {
              Supplier<SeenAnswer> call =
                  () -> calls.probe(session, session.requests().atGate(request), conditions);
              if (variations.contains(Variation.COMMITTED)) {
                return git.withCommitted(paths, call);
              }
              return variations.contains(Variation.STAGED)
                  ? git.withStaged(paths, call)
                  : call.get();
            });
    if (answer.timedOut()) {
      throw new Halt(
          answer
              .call()
              .verdict()
              .withStatus(Status.WARNED)
              .withLine(
                  "The scenario's change was varied: "
                      + variations.stream().sorted().map(Json::word).toList()));
    }
    return answer;
  }
}
