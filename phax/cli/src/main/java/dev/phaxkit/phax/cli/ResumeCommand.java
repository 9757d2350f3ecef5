package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.phax.run.RunOptions;
import dev.phaxkit.phax.run.Runner;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax resume <name> [--yes] [--accept] [--subject <text>] [--skip-acceptance]} */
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
    spec.addOption(
        Arguments.option(
                "--subject",
                "<text>",
                "Commit the stopped phase with this subject, not the plan's.")
            .build());
    Arguments.flag(spec, "--accept", "Take the changes to checks that the stop listed.");
    Arguments.flag(
        spec,
        "--skip-acceptance",
        "Leave the acceptance provider out of the stopped phase's gate.");
    LimitOptions.declare(spec);
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    Optional<String> subject = Optional.ofNullable(arguments.matchedOptionValue("--subject", null));
    if (subject.filter(text -> text.isBlank() || text.lines().count() > 1).isPresent()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "phax resume: --subject must be one line of text");
    }
    boolean skipAcceptance = arguments.hasMatchedOption("--skip-acceptance");
    RunOptions options = LimitOptions.read(arguments);
    try (StatusLine progress = new StatusLine(session.terminal())) {
      Runner runner = new Runner(session.workspace(), session.config(), progress, options);
      if (arguments.hasMatchedOption("--yes")) {
        runner.resume(
            RunName.of(arguments),
            subject.map(String::strip),
            skipAcceptance,
            arguments.hasMatchedOption("--accept"));
      } else {
        runner.previewResume(RunName.of(arguments), skipAcceptance);
      }
    }
    return ExitCode.OK;
  }
}
