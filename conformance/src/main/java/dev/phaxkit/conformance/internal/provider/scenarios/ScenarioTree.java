package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalTree;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeChange;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One scenario worked out against the worktree, which it can put into each of its states. */
final class ScenarioTree {
  /** What a format requires on its first line: a shebang, an XML or PHP tag, front matter. */
  private static final Pattern FIRST_LINE = Pattern.compile("\\A\uFEFF?((#!|<\\?|---)[^\\n]*\\n)?");

  private final Scenario scenario;
  private final RehearsalTree tree;
  private final TreeChange before;
  private final TreeChange change;
  private final ResolvedScenario resolved;

  /** The commit that the phase starts from. With {@code before}, that is a new one. */
  private String base;

  ScenarioTree(Scenario scenario, RehearsalTree tree) {
    this.scenario = scenario;
    this.tree = tree;
    base = tree.base();
    before = ResolvedChange.of(scenario.before(), tree.files(), scenario.source()).files();
    ResolvedChange own =
        tree.with(
            before, () -> ResolvedChange.of(scenario.change(), tree.files(), scenario.source()));
    change = own.files();
    resolved = tree.with(before, () -> resolve(own.comments()));
  }

  TreeChange change() {
    return change;
  }

  ResolvedScenario scenario() {
    return resolved;
  }

  /** Return the request of the phase's gate. Its base is known once a state has been entered. */
  GateRequest gateRequest() {
    PlanPosition position = resolved.position();
    return new GateRequest(position.phase(), base, position.isLast(), position.plan());
  }

  /** Ask for a brief inside the phase: about some paths or, with none, about the phase's files. */
  Request briefRequest(List<String> paths) {
    return Request.of(BriefFormat.REQUEST.write(new BriefRequest(gateRequest(), paths)));
  }

  Request requestFor(Session session) {
    return switch (session.subject().hook()) {
      case DIAGNOSTICS, GATE_REPORT -> session.requests().atGate(gateRequest());
      case ACCEPTANCE ->
          Request.of(
              (session.judge().exchange().equals(AcceptanceFormat.ORACLE_EXCHANGE)
                      ? AcceptanceFormat.ORACLE_REQUEST
                      : AcceptanceFormat.REQUEST)
                  .write(acceptanceRequest()));
      case BRIEF -> briefRequest(resolved.files());
      default -> session.requests().at(resolved.position());
    };
  }

  /** Do something at the start of the phase, before the change is made. */
  <T> T withoutChange(Supplier<T> action) {
    Supplier<T> inPhase =
        () -> {
          base = scenario.before().isEmpty() ? tree.base() : tree.head();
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
          return tree.with(TreeChange.writing(moved), action);
        });
  }

  /** Do something with the change made, and a copy of one of its files. */
  <T> T withCopy(String file, String copy, Supplier<T> action) {
    TreeChange more = TreeChange.writing(Map.of(copy, requireNonNull(change.texts().get(file))));
    return withChange(() -> tree.files().has(copy) ? action.get() : tree.with(more, action));
  }

  /** Do something with another change in the place of the scenario's own. */
  <T> T with(VariedChange varied, Function<GateRequest, T> action) {
    PlanPosition position = varied.position();
    Function<String, T> from =
        commit -> {
          GateRequest request =
              new GateRequest(position.phase(), commit, position.isLast(), position.plan());
          tree.mark(request);
          return tree.with(varied.change(), () -> action.apply(request));
        };
    List<String> first = varied.atBase().paths();
    return withoutChange(
        () ->
            first.isEmpty()
                ? from.apply(base)
                : tree.with(
                    varied.atBase(),
                    () -> tree.withCommitted(first, () -> from.apply(tree.head()))));
  }

  static String movedDown(String text) {
    return FIRST_LINE.matcher(text).replaceFirst(text.contains("\r\n") ? "$0\r\n" : "$0\n");
  }

  private AcceptanceRequest acceptanceRequest() {
    Scenario.Acceptance asked = requireNonNull(scenario.acceptance());
    String phase = resolved.position().phase();
    // The writing phase is the one before. In a plan's first phase there is none, so both move up.
    int passing = Math.max(1, resolved.position().current());
    return asked.passed()
        ? new AcceptanceRequest.Passed(
            PlanPosition.id(passing),
            PlanPosition.id(passing - 1),
            tree.base(),
            base,
            asked.files())
        : new AcceptanceRequest.Authored(phase, phase, base, asked.files());
  }

  private ResolvedScenario resolve(List<Expectation> comments) {
    Optional<Plan> plan = Optional.ofNullable(scenario.planFile()).map(this::readPlan);
    List<List<String>> phases =
        plan.map(read -> read.phases().stream().map(Phase::files).toList())
            .orElse(
                scenario.phases().isEmpty() ? List.of(scenario.changedFiles()) : scenario.phases());
    return new ResolvedScenario(
        scenario,
        tree.with(change, () -> expectations(comments)),
        positionIn(phases),
        change.texts().keySet().stream().filter(path -> !tree.files().has(path)).toList(),
        Optional.ofNullable(scenario.profile()).or(() -> plan.flatMap(Plan::gateProfile)));
  }

  private List<Expectation> expectations(List<Expectation> inComments) {
    List<Expectation> comments = new ArrayList<>(inComments);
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
      throw scenario.fault(
          entry.key() + ".at",
          "%s is on %s of %s, and must be on exactly one"
              .formatted(Text.quote(at), Text.count(holding.length, "line"), file));
    }
    return entry.expectation().onLine(holding[0] + 1);
  }

  private PlanPosition positionIn(List<List<String>> phases) {
    String id = scenario.phase();
    int current =
        id == null
            ? IntStream.range(0, phases.size())
                .filter(i -> !Collections.disjoint(phases.get(i), scenario.change().paths()))
                .findFirst()
                .orElse(0)
            : Integer.parseInt(id.substring(id.indexOf('-') + 1)) - 1;
    if (current < 0 || current >= phases.size()) {
      throw scenario.fault(
          "phase", "there is no " + id + " in a plan of " + Text.count(phases.size(), "phase"));
    }
    return new PlanPosition(phases, current, PlanPosition.Asking.PHASE);
  }

  private Plan readPlan(String plan) {
    if (!tree.files().has(plan)) {
      throw scenario.fault("plan", plan + " does not exist in a fresh worktree");
    }
    try {
      return PlanReader.load(tree.files().resolve(plan), plan);
    } catch (PhaxException e) {
      throw scenario.fault(
          "plan", CannotTestException.describe(e).replace(tree.files().root() + "/", ""));
    }
  }
}
