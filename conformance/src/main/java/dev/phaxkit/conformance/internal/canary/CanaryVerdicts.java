package dev.phaxkit.conformance.internal.canary;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.core.project.ProjectFolder;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Judge what became of the canaries, and guess why one survived. */
record CanaryVerdicts(List<StepCode> steps, Map<String, CanaryOutcome> outcomes) {
  private static final String RUNS_CODE =
      "(?i)test|jest|mocha|\\b(?:ava|tox|nox|mvnw?|gradlew?|build|vet|tsc|mypy|pyright|typecheck)\\b";
  private static final String CHECKS_TYPES = "(?i)tsc|mypy|pyright|\\bty\\b|type|svelte-check";

  /** What loses a command's exit code in a script, and how to say so. */
  private static final List<Map.Entry<String, String>> LOST_EXIT_CODES =
      List.of(
          Map.entry("\\|\\| *(?:true|:|echo|exit 0)", "`||` hides the exit code"),
          Map.entry(
              "\\A(?![\\s\\S]*pipefail)[\\s\\S]*[^|]\\|[^|]", "a pipe swallows the exit code"),
          Map.entry("(?:^|; *)exit 0", "it ends with `exit 0`"),
          Map.entry("[^&]& *$", "it leaves a command in the background"),
          Map.entry("failure\\.ignore|--exit-zero|^\\t@?-", "it is told to ignore failures"));

  Verdict of(Target target) {
    CanaryOutcome outcome = requireNonNull(outcomes.get(target.id()));
    if (outcome instanceof CanaryOutcome.NotPlanted notPlanted) {
      return Verdict.skipped(notPlanted.reason());
    }
    if (!(outcome instanceof CanaryOutcome.Survived survived)) {
      return Verdict.passed();
    }
    String fault = target.fault().description() + " in " + Text.firstFew(survived.files(), 3);
    Optional<StepCode> unjudged =
        steps.stream()
            .filter(each -> survived.setAside().contains(each.step()) && each.has(RUNS_CODE))
            .findFirst();
    if (survived.sawIt().isEmpty() && unjudged.isPresent()) {
      return Verdict.skipped(
          unjudged.get().name()
              + " fails on "
              + fault
              + ", but on a harmless edit there too, so that shows nothing."
              + " Give its formatter and its linter steps of their own.");
    }
    List<String> lines = new ArrayList<>();
    lines.add("In the project " + target.projectName() + ", no step catches " + fault + ".");
    lines.add("Likely cause: " + likelyCause(target, survived) + ".");
    survived
        .setAside()
        .forEach(
            step ->
                lines.add(
                    StepCode.nameOf(step)
                        + " does not count, since it fails on a harmless edit too."));
    return CanaryRule.CAUGHT.broken(lines);
  }

  /** Return the word for a target in the table. */
  String cell(Target target) {
    if (!outcomes.containsKey(target.id())) {
      return "not tried";
    }
    return switch (of(target).status()) {
      case PASSED -> "caught";
      case SKIPPED -> "not shown";
      case WARNED, FAILED -> "SURVIVED";
    };
  }

  private String likelyCause(Target target, CanaryOutcome.Survived survived) {
    for (StepCode step : steps) {
      if (survived.sawIt().contains(step.step())) {
        return step.name()
            + " printed the failure and still passed: "
            + lostExitCode(step).orElse("a later command's exit code replaces the failing one's");
      }
    }
    if (target.fault() == Fault.LOAD && target.project().tests().isEmpty()) {
      return "the project has no tests, and no step compiles or loads its code";
    }
    if (target.fault() == Fault.LOAD && isCaught(new Target(target.project(), Fault.TEST))) {
      return "its tests run, but they import an installed or built copy of its code, or never load these files."
          + " After `pip install -e`, start the step with `env PYTHONPATH=src`";
    }
    if (target.fault() == Fault.TYPES) {
      return steps.stream().anyMatch(step -> step.has(CHECKS_TYPES))
          ? "the type checker's config leaves this file out, or its exit code is lost"
          : "no step runs the project's type checker";
    }
    for (StepCode step : steps) {
      if (step.has(RUNS_CODE) && lostExitCode(step).isPresent()) {
        return "in " + step.name() + ", " + lostExitCode(step).orElseThrow();
      }
    }
    ProjectFolder folder = target.project().folder();
    if (!folder.isRoot()
        && steps.stream().noneMatch(step -> step.has(Pattern.quote(folder.name())))) {
      return "no step covers the folder " + folder.name();
    }
    return "no step runs the project's tests, or the step that does skips or filters them";
  }

  private boolean isCaught(Target target) {
    return outcomes.get(target.id()) instanceof CanaryOutcome.Caught;
  }

  private static Optional<String> lostExitCode(StepCode step) {
    return LOST_EXIT_CODES.stream()
        .filter(row -> step.has(row.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
