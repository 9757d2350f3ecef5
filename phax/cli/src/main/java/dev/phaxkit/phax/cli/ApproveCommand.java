package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.authoring.Approval;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax artifact approve <plan> [--by <who>]} */
final class ApproveCommand implements Subcommand {
  @Override
  public String name() {
    return "artifact approve";
  }

  @Override
  public String summary() {
    return "Lint a plan, mark it Approved and commit it.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "phax artifact approve plan.md", "phax artifact approve plan.md --by machine:ci");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<plan>")
            .required(true)
            .description("The plan's Markdown file.")
            .build());
    spec.addOption(
        Arguments.option(
                "--by", "<who>", "operator, or machine:<slug>. Required when there is no terminal.")
            .build());
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    String by = arguments.matchedOptionValue("--by", Invocation.hasTerminal() ? "operator" : "");
    new Approval(session.workspace(), session.config(), session.terminal())
        .approve(arguments.matchedPositionalValue(0, ""), by);
    return ExitCode.OK;
  }
}
