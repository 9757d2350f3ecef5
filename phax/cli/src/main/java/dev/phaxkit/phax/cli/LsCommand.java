package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.phax.store.RunSummary;
import dev.phaxkit.phax.store.Runs;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax ls [--active] [--json]} */
final class LsCommand implements Subcommand {
  @Override
  public String name() {
    return "ls";
  }

  @Override
  public String summary() {
    return "List the runs, and where each stands.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax ls", "phax ls --json");
  }

  @Override
  public void declare(CommandSpec spec) {
    Arguments.flag(spec, "--active", "Leave out the runs that have finished.");
    Arguments.flag(spec, "--json", "Print them as JSON.");
  }

  @Override
  public boolean isAllowedInPhaseWorktree() {
    return true;
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    List<RunSummary> runs =
        new Runs(session.workspace(), session.config())
            .list().stream()
                .filter(
                    run ->
                        !arguments.hasMatchedOption("--active")
                            || run.status() != RunSummary.Status.FINISHED)
                .toList();
    Terminal terminal = session.terminal();
    if (arguments.hasMatchedOption("--json")) {
      terminal.print(Json.pretty(Json.object("runs", Json.array(runs, RunSummary::json))));
    } else if (runs.isEmpty()) {
      terminal.line("No runs.");
    } else {
      int width = runs.stream().mapToInt(run -> run.name().length()).max().orElseThrow();
      runs.forEach(run -> terminal.line(run.line(width)));
    }
    return ExitCode.OK;
  }
}
