package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.store.Runs;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax path <name>} */
final class PathCommand implements Subcommand {
  @Override
  public String name() {
    return "path";
  }

  @Override
  public String summary() {
    return "Print the path of a run's latest worktree.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax path add-invoices", "cd \"$(phax path billing.add-invoices)\"");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
  }

  @Override
  public boolean isAllowedInPhaseWorktree() {
    return true;
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    Runs runs = new Runs(session.workspace(), session.config());
    session.terminal().print(runs.latestWorktree(RunName.of(arguments)) + "\n");
    return ExitCode.OK;
  }
}
