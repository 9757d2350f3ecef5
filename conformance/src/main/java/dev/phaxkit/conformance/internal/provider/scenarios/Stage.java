package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One scenario worked out against the worktree, which it can put into each of its states. */
final class Stage {
  /** What a format requires on its first line: a shebang, an XML or PHP tag, front matter. */
  private static final Pattern FIRST_LINE = Pattern.compile("\\A\uFEFF?((#!|<\\?|---)[^\\n]*\\n)?");

  private final Scenario scenario;
  private final RehearsalTree tree;
  private final ResolvedChange before;
  private final ResolvedChange change;
  private final List<Expectation> expectations;
  private final PlanPosition position;

  Stage(Scenario scenario, RehearsalTree tree) {
    this.scenario = scenario;
    this.tree = tree;
    before = ResolvedChange.of(scenario.before(), tree.files(), scenario.source());
    change =
        tree.with(
            before, () -> ResolvedChange.of(scenario.change(), tree.files(), scenario.source()));
    expectations = tree.with(before, () -> tree.with(change, this::readExpectations));
    position = tree.with(before, this::readPosition);
  }

  RehearsalTree tree() {
    return tree;
  }

  List<Expectation> expectations() {
    return expectations;
  }

  PlanPosition position() {
    return position;
  }

  /** Return the files that the change touches or, if it has only {@code before}, that part's. */
  List<String> changedFiles() {
    return (scenario.change().isEmpty() ? scenario.before() : scenario.change()).paths();
  }

  /** Return the changed files, and those where findings are expected. */
  List<String> files() {
    return Stream.concat(changedFiles().stream(), expectations.stream().map(Expectation::file))
        .distinct()
        .toList();
  }

  /** Return the request of the phase's gate. Only valid inside one of the states. */
  GateRequest gateRequest() {
    return new GateRequest(
        position.phase(),
        scenario.before().isEmpty() ? tree.base() : tree.head(),
        isLastPhase(),
        position.plan());
  }

  boolean isLastPhase() {
    return position.current() == position.phases().size() - 1;
  }

  /** Do something at the start of the phase, before the change is made. */
  <T> T withoutChange(Supplier<T> action) {
    Supplier<T> inPhase =
        () -> {
          tree.mark(gateRequest());
          return action.get();
        };
    return scenario.before().isEmpty()
        ? inPhase.get()
        : tree.with(before, () -> tree.withCommitted(scenario.before().paths(), inPhase));
  }

  <T> T withChange(Supplier<T> action) {
    return withoutChange(() -> tree.with(change, action));
  }

  /** Do something with the change made, and a blank line near the top of some files. */
  <T> T withLinesMoved(Collection<String> files, Supplier<T> action) {
    return withChange(
        () -> {
          Map<String, String> moved = new LinkedHashMap<>();
          for (String file : files) {
            if (tree.files().has(file) && tree.files().escapeOf(file).isEmpty()) {
              tree.files().text(file).ifPresent(text -> moved.put(file, movedDown(text)));
            }
          }
          return withFiles(moved, action);
        });
  }

  /**
   * Do something with the change made, and a copy of one of its files, unless that name is taken.
   */
  <T> T withCopy(String file, String copy, Supplier<T> action) {
    return withChange(
        () ->
            withFiles(
                tree.files()
                    .text(file)
                    .filter(text -> !Files.exists(tree.files().resolve(copy), NOFOLLOW_LINKS))
                    .map(text -> Map.of(copy, text))
                    .orElse(Map.of()),
                action));
  }

  private <T> T withFiles(Map<String, String> texts, Supplier<T> action) {
    return tree.with(new ResolvedChange(Change.writing(texts), texts, List.of()), action);
  }

  private static String movedDown(String text) {
    return FIRST_LINE.matcher(text).replaceFirst(text.contains("\r\n") ? "$0\r\n" : "$0\n");
  }

  private List<Expectation> readExpectations() {
    List<Expectation> comments = new ArrayList<>(change.comments());
    List<Expectation> listed = new ArrayList<>();
    for (Scenario.ListedExpectation entry : scenario.expect()) {
      Expectation expectation = located(entry);
      comments.remove(expectation.place());
      listed.add(expectation);
    }
    return Stream.concat(comments.stream(), listed.stream()).toList();
  }

  private Expectation located(Scenario.ListedExpectation entry) {
    String at = entry.at();
    if (at == null) {
      return entry.expectation();
    }
    String file = entry.expectation().file();
    List<String> lines = tree.files().text(file).orElse("").lines().toList();
    int[] holding =
        IntStream.range(0, lines.size()).filter(i -> lines.get(i).contains(at)).toArray();
    if (holding.length != 1) {
      throw scenario
          .source()
          .fault(
              entry.key() + ".at",
              "%s is on %s of %s, and must be on exactly one"
                  .formatted(Text.quote(at), Text.count(holding.length, "line"), file));
    }
    return entry.expectation().onLine(holding[0] + 1);
  }

  private PlanPosition readPosition() {
    List<List<String>> phases = phases();
    String id = scenario.phase();
    int current =
        id == null
            ? IntStream.range(0, phases.size())
                .filter(i -> !Collections.disjoint(phases.get(i), scenario.change().paths()))
                .findFirst()
                .orElse(0)
            : Integer.parseInt(id.substring(id.indexOf('-') + 1)) - 1;
    if (current < 0 || current >= phases.size()) {
      throw scenario
          .source()
          .fault(
              "phase", "there is no " + id + " in a plan of " + Text.count(phases.size(), "phase"));
    }
    return new PlanPosition(phases, current, PlanPosition.Asking.PHASE);
  }

  private List<List<String>> phases() {
    String plan = scenario.planFile();
    if (plan == null) {
      return scenario.phases().isEmpty() ? List.of(changedFiles()) : scenario.phases();
    }
    if (!tree.files().has(plan)) {
      throw scenario.source().fault("plan", plan + " does not exist in a fresh worktree");
    }
    try {
      return PlanReader.load(tree.files().resolve(plan), plan).phases().stream()
          .map(Phase::files)
          .toList();
    } catch (RuntimeException e) {
      throw scenario
          .source()
          .fault("plan", CannotTestException.describe(e).replace(tree.files().root() + "/", ""));
    }
  }
}
