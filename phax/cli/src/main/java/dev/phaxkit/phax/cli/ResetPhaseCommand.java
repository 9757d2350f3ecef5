package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.run.RunOptions;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax reset-phase <name> [--yes]} */
final class ResetPhaseCommand implements Subcommand {
  @Override
  public String name() {
    return "reset-phase";
  }

  @Override
  public String summary() {
    return "Save a stopped phase's work on a ref, and start it afresh.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax reset-phase add-invoices --yes", "phax reset-phase add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
    Arguments.flag(spec, "--yes", "Reset it. Without it, only say what would happen.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    new Runner(session.workspace(), session.config(), session.terminal(), RunOptions.DEFAULT)
        .resetPhase(RunName.of(arguments), arguments.hasMatchedOption("--yes"));
    return ExitCode.OK;
  }
}
