package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax run --plan <plan> [--dry-run] [--allow-dirty]} */
final class RunCommand implements Subcommand {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public String summary() {
    return "Have an agent carry out a plan, one gated commit per phase.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax run --plan plan.md", "phax run --plan plan.md --dry-run");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addOption(Arguments.option("--plan", "<plan>", "The plan to run.").required(true).build());
    Arguments.flag(spec, "--dry-run", "List the phases, setup and gate profiles, and run nothing.");
    Arguments.flag(spec, "--allow-dirty", "Start from HEAD, leaving out uncommitted changes.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    Runner runner = new Runner(session.workspace(), session.config(), session.terminal());
    String plan = arguments.matchedOptionValue("--plan", "");
    if (arguments.hasMatchedOption("--dry-run")) {
      runner.preview(plan);
    } else {
      runner.start(plan, arguments.hasMatchedOption("--allow-dirty"));
    }
    return ExitCode.OK;
  }
}
