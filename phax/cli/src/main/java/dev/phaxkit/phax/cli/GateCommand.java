package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax gate [--profile <id>] [--base <ref>] [--plan <plan> --phase <id>] [--json]} */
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
    return List.of(
        "phax gate",
        "phax gate --profile full --base origin/main",
        "phax gate --plan plan.md --phase phase-01 --json",
        "phax gate --run add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addOption(
        Arguments.option("--profile", "<id>", "Run this gate profile, not the plan's or the first.")
            .build());
    spec.addOption(
        Arguments.option(
                "--base",
                "<ref>",
                "Compare with the merge base with this ref, not with HEAD, and name the changes to checks since.")
            .build());
    spec.addOption(Arguments.option("--plan", "<plan>", "Take the phases from this plan.").build());
    spec.addOption(
        Arguments.option(
                "--phase",
                "<id>",
                "Act as this phase of the plan. Without both, act as a last phase.")
            .build());
    spec.addOption(
        Arguments.option(
                "--acceptance-commit",
                "<ref>",
                "The commit that wrote the tests that this phase must pass.")
            .build());
    spec.addOption(
        Arguments.option(
                "--run", "<name>", "Run the gate of this run's stopped phase, in its worktree.")
            .build());
    LimitOptions.declareStepLimit(spec);
    Arguments.flag(spec, "--skip-acceptance", "Leave out the acceptance provider.");
    Arguments.flag(spec, "--json", "Print the verdict and the findings as JSON.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    GateResult result =
        arguments.hasMatchedOption("--run") ? inRun(arguments, session) : here(arguments, session);
    Terminal terminal = session.terminal();
    result.warnings().forEach(terminal::warn);
    terminal.print(
        arguments.hasMatchedOption("--json")
            ? GateRenderer.json(result)
            : GateRenderer.text(result));
    terminal.printError(GateRenderer.reviewSection(result.review()));
    return result.passed() ? ExitCode.OK : ExitCode.GATE;
  }

  private static GateResult inRun(ParseResult arguments, Invocation session) throws IOException {
    for (String option :
        List.of("--profile", "--base", "--plan", "--phase", "--acceptance-commit")) {
      if (arguments.hasMatchedOption(option)) {
        throw LocalGate.refusal(option + " cannot go with --run, since the run decides it");
      }
    }
    // Progress goes to stderr, so that stdout holds the verdict alone.
    return new Runner(
            session.workspace(),
            session.config(),
            session.terminal().allOnStderr(),
            LimitOptions.read(arguments))
        .gate(
            arguments.matchedOptionValue("--run", ""),
            arguments.hasMatchedOption("--skip-acceptance"));
  }

  private static GateResult here(ParseResult arguments, Invocation session) throws IOException {
    if (arguments.hasMatchedOption("--plan") != arguments.hasMatchedOption("--phase")) {
      throw LocalGate.refusal("give --plan and --phase together, or neither");
    }
    for (String option : List.of("--acceptance-commit", "--skip-acceptance")) {
      if (arguments.hasMatchedOption(option) && !arguments.hasMatchedOption("--plan")) {
        throw LocalGate.refusal(option + " needs --plan and --phase");
      }
    }
    return new LocalGate(arguments, session).run();
  }
}
