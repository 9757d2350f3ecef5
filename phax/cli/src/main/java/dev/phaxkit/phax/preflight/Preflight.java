package dev.phaxkit.phax.preflight;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.tree.Unrecordable;
import dev.phaxkit.phax.agent.Access;
import dev.phaxkit.phax.agent.Agent;
import dev.phaxkit.phax.agent.AgentKind;
import dev.phaxkit.phax.lint.Lint;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What must hold before a run starts or goes on. Checking it changes nothing. */
public final class Preflight {
  private Preflight() {}

  public static void requireRunnable(Config config) {
    if (config.name().isEmpty()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "a run needs the project's \"name\": add it to phax.json");
    }
    if (config.gateSteps().isEmpty()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "a run needs a gate: add \"gateProfiles\" to phax.json");
    }
  }

  public static void requireApproved(Plan plan, String name) {
    Plan.Status status = plan.status().orElse(Plan.Status.APPROVED);
    if (status != Plan.Status.APPROVED) {
      throw new PhaxException(
          ExitCode.PLAN_STATUS,
          name + " has the status " + status + ", and only an Approved plan runs");
    }
  }

  /**
   * Check the bounds, labels, required commands and agents of some phases, and warn of the rest.
   *
   * @param skipsAcceptance the id of a phase whose gate leaves the acceptance provider out
   */
  public static void check(
      Plan plan,
      List<Phase> phases,
      Config config,
      Path root,
      @Nullable String skipsAcceptance,
      Progress progress) {
    refuseOn(ConfigWarnings.reasonsNotToRun(config));
    List<String> problems = new ArrayList<>();
    for (LintFinding finding : Lint.preflight(plan, phases, config, root, skipsAcceptance)) {
      Consumer<String> sink = finding.isError() ? problems::add : progress::warn;
      sink.accept((finding.phase() == null ? "" : finding.phase() + ": ") + finding.message());
    }
    Map<AgentKind, String> models = new EnumMap<>(AgentKind.class);
    phases.stream()
        .filter(phase -> !phase.interactive())
        .forEach(
            phase ->
                AgentKind.of(phase.model())
                    .ifPresent(kind -> models.putIfAbsent(kind, phase.model())));
    models.values().forEach(model -> Agent.problem(model, root).ifPresent(problems::add));
    if (config.stateRoot().toString().contains(":")) {
      problems.add(
          "state.root holds a colon, so no folder in it can go on the agent's PATH: "
              + config.stateRoot());
    }
    refuseOn(problems);
    ConfigWarnings.beforeRun(config, progress);
    warnings(config, models.keySet()).forEach(progress::warn);
  }

  /** Return the phases that {@code --hold} means: all if it names none, and never the last. */
  public static List<String> heldPhases(Plan plan, List<String> named) {
    List<String> ids = plan.phases().stream().map(Phase::id).toList();
    for (String id : named) {
      if (!ids.contains(id)) {
        throw new PhaxException(
            ExitCode.BAD_INPUT,
            "--hold names "
                + Text.quote(id)
                + ", and the plan's phases are "
                + String.join(", ", ids));
      }
    }
    return ids.subList(0, ids.size() - 1).stream()
        .filter(id -> named.isEmpty() || named.contains(id))
        .toList();
  }

  /** Refuse a cost limit that an agent's turns would not count towards. */
  public static void requirePrices(List<Phase> phases, OptionalDouble maxCost) {
    refuseOn(
        phases.stream()
            .filter(phase -> maxCost.isPresent() && !phase.interactive())
            .flatMap(
                phase ->
                    AgentKind.of(phase.model())
                        .filter(kind -> !kind.reportsPrice())
                        .map(
                            kind ->
                                phase.id()
                                    + ": "
                                    + kind.product()
                                    + " reports no price, so --max-cost cannot bound it")
                        .stream())
            .toList());
  }

  /** Refuse a plan with a file that no commit could hold, before an agent spends a turn on it. */
  public static void requireRecordable(Plan plan, Config config, Path root) {
    // From a phase that lists a .gitignore on, the plan itself may change what is ignored.
    List<Phase> underTodaysRules =
        plan.phases().stream()
            .takeWhile(
                phase ->
                    phase.filesWithOptional().stream()
                        .noneMatch(file -> ("/" + file).endsWith("/.gitignore")))
            .toList();
    List<String> problems =
        new ArrayList<>(Unrecordable.ignoredIn(root, filesOf(underTodaysRules)));
    if (config.setup().isEmpty()) {
      problems.addAll(Unrecordable.inMissingSubmodules(root, filesOf(plan.phases()), false));
    }
    refuseOn(problems);
  }

  /** Refuse to go on if setup has not fetched a submodule that holds a planned file. */
  public static void requireSubmodules(List<Phase> phases, Path worktree) {
    refuseOn(Unrecordable.inMissingSubmodules(worktree, filesOf(phases), true));
  }

  private static List<String> filesOf(List<Phase> phases) {
    return phases.stream().flatMap(phase -> phase.files().stream()).toList();
  }

  private static void refuseOn(List<String> problems) {
    if (!problems.isEmpty()) {
      throw PhaxException.ofAll(ExitCode.PREFLIGHT, "preflight: ", problems);
    }
  }

  private static List<String> warnings(Config config, Set<AgentKind> agents) {
    List<String> warnings = new ArrayList<>();
    if (!config.unusedKeys().isEmpty()) {
      warnings.add("these config keys are unused here: " + String.join(", ", config.unusedKeys()));
    }
    if (config.isUnsafe()) {
      warnings.add("security.profile is unsafe, so the agent runs with no restriction");
      return warnings;
    }
    for (AgentKind agent : agents) {
      for (String command : Access.inARun(config).commands()) {
        if (!agent.canBeGranted(command)) {
          warnings.add(
              agent.product()
                  + " cannot be granted "
                  + Markdown.code(command)
                  + ", which holds a parenthesis: move it into a script");
        }
      }
    }
    return warnings;
  }
}
