package dev.phaxkit.phax.cli;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax resume <name> [--yes]} */
final class ResumeCommand implements Subcommand {
  @Override
  public String name() {
    return "resume";
  }

  @Override
  public String summary() {
    return "Go on with a run from the step where it stopped.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax resume add-invoices --yes", "phax resume add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
    Arguments.flag(spec, "--yes", "Go on. Without it, only say what would happen.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    Runner runner = new Runner(session.workspace(), session.config(), session.terminal());
    if (arguments.hasMatchedOption("--yes")) {
      runner.resume(RunName.of(arguments));
    } else {
      runner.previewResume(RunName.of(arguments));
    }
    return ExitCode.OK;
  }
}
