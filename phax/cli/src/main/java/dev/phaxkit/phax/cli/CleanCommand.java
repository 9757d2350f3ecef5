package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.store.Runs;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax clean <name> [--force]} */
final class CleanCommand implements Subcommand {
  @Override
  public String name() {
    return "clean";
  }

  @Override
  public String summary() {
    return "Remove a run's worktrees and state, and keep its branches.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax clean add-invoices", "phax clean add-invoices --force");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
    Arguments.flag(
        spec, "--force", "Remove the worktrees even if they hold the only copy of some work.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    new Runs(session.workspace(), session.config())
        .clean(RunName.of(arguments), arguments.hasMatchedOption("--force"), session.terminal());
    return ExitCode.OK;
  }
}
