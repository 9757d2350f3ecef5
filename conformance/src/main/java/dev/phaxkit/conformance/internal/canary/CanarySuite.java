package dev.phaxkit.conformance.internal.canary;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Replay;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalFolder;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.project.Ecosystem;
import dev.phaxkit.core.project.Projects;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The canaries of one repository, as cases: the clean gate, and then each fault in each project.
 */
public final class CanarySuite {
  private static final int MOST_PROJECTS = 12;

  private final Workspace workspace;
  private final Policy policy;
  private final Consumer<String> progress;
  private final Config config;
  private final Projects projects;
  private final List<Target> all;
  private final List<Target> sample;
  private final List<Target> wanted = new ArrayList<>();
  private final Map<String, CanaryOutcome> outcomes = new HashMap<>();
  private final CanaryVerdicts verdicts;
  private List<String> whyRed = List.of();
  private @Nullable RuntimeException error;

  /**
   * Find the projects. Nothing is checked out or run until the suite is.
   *
   * @param progress gets a line before each run of the gate
   */
  public CanarySuite(Workspace workspace, Policy policy, Consumer<String> progress) {
    this.workspace = workspace;
    this.policy = policy;
    this.progress = progress;
    config = ConfigFiles.load(workspace);
    if (config.gateSteps().isEmpty()) {
      throw new CannotTestException(
          "the config has no gate step, so there is no gate to prove. `phax init` writes a first one");
    }
    projects = Projects.in(workspace);
    // A gate step may itself run the canaries, which must not go on without end.
    all = isNested() ? List.of() : Target.in(projects);
    if (all.isEmpty() && !isNested()) {
      throw new CannotTestException(
          "found no JavaScript, TypeScript, Python, Go, Rust, Java or Kotlin project to plant a canary in");
    }
    sample = sampleOf(all.stream().filter(target -> policy.selects(caseOf(target))).toList());
    TreeFiles checkout = new TreeFiles(workspace.root());
    verdicts =
        new CanaryVerdicts(
            config.gateSteps().stream().map(step -> StepCode.of(step, checkout)).toList(),
            outcomes);
  }

  public Suite suite() {
    Case clean =
        new Case(
            CanaryRule.CLEAN_GATE.cases(),
            CanaryRule.CLEAN_GATE.id(),
            Lane.SERIAL,
            this::cleanVerdict);
    List<String> arguments =
        policy.strict()
            ? List.of("check", "--canaries", "--strict")
            : List.of("check", "--canaries");
    Set<String> sampled = sample.stream().map(Target::id).collect(toSet());
    Stream<Case> canaries =
        all.stream()
            .map(this::caseOf)
            .filter(test -> sampled.contains(test.id()) || !policy.selects(test));
    List<Case> cases =
        Stream.concat(Stream.of(clean), canaries)
            .map(test -> Replay.attach(test, arguments, List.of()))
            .toList();
    List<String> notes = new ArrayList<>();
    boolean isSampled = cases.size() <= all.size();
    if (isSampled) {
      notes.add(
          "This run is partial: it takes a sample of "
              + MOST_PROJECTS
              + " of the "
              + projectNames(all).size()
              + " projects. Choose others with --only 'canary/FOLDER/**'.");
    }
    if (!projects.leftOut().isEmpty()) {
      notes.add(
          "No canary goes into examples or test data: "
              + Text.firstFew(projects.leftOut(), 5)
              + ".");
    }
    if (Hooks.ALL.stream().anyMatch(hook -> !config.providers(hook).isEmpty())) {
      notes.add(
          "The providers' answers are checked by `phax-conformance check`, without --canaries.");
    }
    Suite suite =
        new Suite(
            "Canaries: can the gate fail?",
            cases,
            notes,
            isSampled,
            1,
            results -> table(),
            List::of,
            this::observe);
    return policy.apply(
        suite, () -> Stream.concat(Stream.of(clean), all.stream().map(this::caseOf)).toList());
  }

  /**
   * Return a row for each project, with what became of each fault. Call it once the suite has run.
   */
  public Table table() {
    List<List<String>> rows = new ArrayList<>();
    for (String name : projectNames(sample)) {
      List<String> row = new ArrayList<>(List.of(Text.oneLine(name)));
      for (Fault fault : Fault.values()) {
        row.add(
            all.stream()
                .filter(target -> target.fault() == fault && target.projectName().equals(name))
                .findFirst()
                .map(verdicts::cell)
                .orElse("-"));
      }
      rows.add(row);
    }
    return new Table(
        "Canaries",
        List.of("project", "failing test", "cannot load", "type error"),
        rows,
        List.of());
  }

  /** Take projects from all over the tree, and at least one of each ecosystem. */
  private static List<Target> sampleOf(List<Target> targets) {
    List<String> names = projectNames(targets);
    Set<String> chosen = new LinkedHashSet<>();
    Set<Ecosystem> seen = EnumSet.noneOf(Ecosystem.class);
    targets.stream()
        .filter(target -> seen.add(target.project().ecosystem()))
        .forEach(target -> chosen.add(target.projectName()));
    List<String> rest = names.stream().filter(name -> !chosen.contains(name)).toList();
    int room = Math.min(rest.size(), MOST_PROJECTS - chosen.size());
    IntStream.range(0, room).forEach(i -> chosen.add(rest.get(i * rest.size() / room)));
    return targets.stream().filter(target -> chosen.contains(target.projectName())).toList();
  }

  private static List<String> projectNames(List<Target> targets) {
    return targets.stream().map(Target::projectName).distinct().toList();
  }

  private Case caseOf(Target target) {
    return new Case(
        target.id(),
        CanaryRule.CAUGHT.id(),
        Lane.SERIAL,
        () -> verdictOn(target),
        () -> wanted.add(target));
  }

  private void observe() {
    if (isNested()) {
      return;
    }
    Rehearsal.removeAbandoned(workspace);
    try {
      whyRed =
          Rehearsal.of(
              workspace, List.copyOf(projects.root().files()), tree -> Set.of(), this::observeIn);
    } catch (RuntimeException e) {
      error = e;
    }
  }

  private List<String> observeIn(Rehearsal rehearsal) {
    CanaryObserver observer = new CanaryObserver(config, rehearsal);
    progress.accept("Running the setup and the clean gate in a fresh worktree…");
    List<String> problems = observer.runClean();
    for (int i = 0; i < wanted.size() && problems.isEmpty(); i++) {
      Target target = wanted.get(i);
      progress.accept(
          "Canary "
              + (i + 1)
              + " of "
              + wanted.size()
              + ": "
              + target.fault().description()
              + " in "
              + Text.oneLine(target.projectName()));
      outcomes.put(target.id(), observer.plant(target));
    }
    return problems;
  }

  private Verdict cleanVerdict() {
    if (error != null) {
      throw error;
    }
    if (isNested()) {
      return Verdict.of(
          Status.PASSED,
          "No canary was planted: this is the worktree of a check that is already running.");
    }
    return whyRed.isEmpty() ? Verdict.passed() : CanaryRule.CLEAN_GATE.broken(whyRed);
  }

  private Verdict verdictOn(Target target) {
    if (!outcomes.containsKey(target.id())) {
      return Verdict.skipped(
          "Not tried: " + cleanVerdict().message().lines().findFirst().orElse(""));
    }
    Verdict verdict = verdicts.of(target);
    // A green clean gate alone must not read as proof that the gate can fail.
    if (wanted.stream()
        .allMatch(
            each ->
                outcomes.containsKey(each.id()) && verdicts.of(each).status() == Status.SKIPPED)) {
      throw new CannotTestException(verdict.message());
    }
    return verdict;
  }

  private boolean isNested() {
    return RehearsalFolder.isWorktree(workspace.root());
  }
}
