package dev.phaxkit.phax.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.gate.Gate;
import dev.phaxkit.phax.gate.GateRenderer;
import dev.phaxkit.phax.gate.GateResult;
import dev.phaxkit.phax.plan.Phase;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.phax.plan.PlanReader;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.workspace.Git;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax gate [--plan <plan> --phase <id>] [--json]} */
final class GateCommand implements Subcommand {
  @Override
  public String name() {
    return "gate";
  }

  @Override
  public String summary() {
    return "Run the gate here, and print what an agent would be told.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax gate", "phax gate --plan plan.md --phase phase-01 --json");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addOption(Arguments.option("--plan", "<plan>", "Take the phases from this plan.").build());
    spec.addOption(
        Arguments.option(
                "--phase",
                "<id>",
                "Act as this phase of the plan. Without both, act as a last phase.")
            .build());
    Arguments.flag(spec, "--json", "Print the verdict and the findings as JSON.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) {
    if (arguments.hasMatchedOption("--plan") != arguments.hasMatchedOption("--phase")) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "phax gate: give --plan and --phase together, or neither");
    }
    if (session.config().gateSteps().isEmpty()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          "phax gate: there is no step to run: add \"gateProfiles\" to phax.json");
    }
    GateResult result =
        Gate.of(session.config(), session.workspace().root()).run(request(arguments, session));
    Terminal terminal = session.terminal();
    result.warnings().forEach(terminal::warn);
    terminal.print(
        arguments.hasMatchedOption("--json")
            ? GateRenderer.json(result)
            : GateRenderer.text(result));
    terminal.printError(GateRenderer.reviewSection(result.review()));
    return result.passed() ? ExitCode.OK : ExitCode.GATE;
  }

  private static GateRequest request(ParseResult arguments, Invocation session) {
    Git git = session.workspace().git();
    // Git is asked only if a step wants to know, so other gates work before the first commit.
    boolean wanted = session.config().gateSteps().stream().anyMatch(GateStep::getsGateRequest);
    String base = wanted ? head(git) : "HEAD";
    if (!arguments.hasMatchedOption("--plan")) {
      PlannedPhase only = new PlannedPhase("phase-01", wanted ? changedFiles(git) : List.of());
      return new GateRequest(only.id(), base, true, List.of(only));
    }
    String name = arguments.matchedOptionValue("--plan", "");
    String id = arguments.matchedOptionValue("--phase", "");
    Plan plan = PlanReader.load(session.workspace().directory().resolve(name), name);
    Phase phase =
        plan.phase(id)
            .orElseThrow(
                () ->
                    new PhaxException(
                        ExitCode.BAD_INPUT,
                        "phax gate: "
                            + name
                            + " has no phase "
                            + Text.quote(id)
                            + ": it has "
                            + plan.phases().stream().map(Phase::id).collect(joining(", "))));
    return plan.gateRequest(phase, base);
  }

  private static String head(Git git) {
    Outcome head = git.attempt("rev-parse", "--verify", "--quiet", "HEAD");
    if (!head.succeeded()) {
      throw new PhaxException(
          ExitCode.GIT_STATE,
          "phax gate: a gate request needs a commit as its base: make the first one");
    }
    return head.stdoutText().strip();
  }

  private static List<String> changedFiles(Git git) {
    Set<String> files =
        new TreeSet<>(git.entries("diff", "--name-only", "--no-renames", "-z", "HEAD", "--"));
    files.addAll(git.entries("ls-files", "--others", "--exclude-standard", "-z"));
    return List.copyOf(files);
  }
}
