package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax shell <name>} */
final class ShellCommand implements Subcommand {
  @Override
  public String name() {
    return "shell";
  }

  @Override
  public String summary() {
    return "Start your shell in a run's latest worktree.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax shell add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    Main.exit(
        new Takeover(
                session.workspace(),
                session.config(),
                session.run(RunName.of(arguments)),
                session.terminal())
            .shell());
    return ExitCode.OK;
  }
}
