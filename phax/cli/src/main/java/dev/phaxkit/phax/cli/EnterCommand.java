package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.phax.store.RunFolder;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/**
 * {@code phax enter <name>} and {@code phax enter-phase <name> <phase>}
 *
 * @param takesPhase whether it is the second
 */
record EnterCommand(boolean takesPhase) implements Subcommand {
  @Override
  public String name() {
    return takesPhase ? "enter-phase" : "enter";
  }

  @Override
  public String summary() {
    return "Take over the agent's conversation in "
        + (takesPhase ? "one phase of a run." : "a run's latest phase.");
  }

  @Override
  public List<String> examples() {
    return List.of(
        takesPhase ? "phax enter-phase add-invoices phase-01" : "phax enter add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
    if (takesPhase) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .type(String.class)
              .paramLabel("<phase>")
              .index("1")
              .required(true)
              .description("The phase's id, such as phase-01.")
              .build());
    }
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    RunFolder folder = session.run(RunName.of(arguments));
    Main.exit(
        new Takeover(session.workspace(), session.config(), folder, session.terminal())
            .enter(Optional.ofNullable(arguments.matchedPositionalValue(1, null))));
    return ExitCode.OK;
  }
}
