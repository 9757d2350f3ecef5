package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.run.RunOptions;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax run [<name>] --plan <plan>} */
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
    spec.addOption(
        Arguments.option(
                "--hold",
                "<phase,...>",
                "Stop after these phases' commits or, with no list, after every one's but the last.")
            .arity("0..1")
            .build());
    LimitOptions.declare(spec);
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<name>")
            .index("0")
            .arity("0..1")
            .description("The run's name. By default it is made from the plan's title.")
            .build());
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    RunOptions options = LimitOptions.read(arguments);
    String plan = arguments.matchedOptionValue("--plan", "");
    Optional<List<String>> hold =
        Optional.ofNullable(arguments.matchedOption("--hold"))
            .map(
                option ->
                    Stream.of(option.<String>getValue().split(",", -1))
                        .map(String::strip)
                        .filter(id -> !id.isEmpty())
                        .toList());
    try (StatusLine progress = new StatusLine(session.terminal())) {
      Runner runner = new Runner(session.workspace(), session.config(), progress, options);
      if (arguments.hasMatchedOption("--dry-run")) {
        runner.preview(plan);
      } else {
        runner.start(
            plan,
            Optional.ofNullable(arguments.matchedPositionalValue(0, null)),
            arguments.hasMatchedOption("--allow-dirty"),
            hold);
      }
    }
    return ExitCode.OK;
  }
}
