package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.init.FirstConfig;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax init} */
final class ProjectInitCommand implements Subcommand {
  @Override
  public String name() {
    return "init";
  }

  @Override
  public String summary() {
    return "Write a first phax.json from this repository's projects and CI.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax init");
  }

  @Override
  public void declare(CommandSpec spec) {
    Arguments.flag(spec, "--yes", "Has no effect, since init asks no question.");
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    FirstConfig.write(session.workspace(), session.terminal());
    return ExitCode.OK;
  }
}
