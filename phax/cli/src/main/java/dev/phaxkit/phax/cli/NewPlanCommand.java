package dev.phaxkit.phax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.authoring.PlanFile;
import dev.phaxkit.phax.authoring.Planner;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax artifact new plan <slug> [--headless --brief <file|->] [--model M] [--effort E]} */
final class NewPlanCommand implements Subcommand {
  @Override
  public String name() {
    return "artifact new plan";
  }

  @Override
  public String summary() {
    return "Start a plan in docs/plans: a skeleton, or one that an agent writes.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "phax artifact new plan add-invoices",
        "phax artifact new plan add-invoices --headless --brief brief.md");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<slug>")
            .required(true)
            .description("Lower-case words joined by hyphens, for the file's name.")
            .build());
    Arguments.flag(spec, "--headless", "Have a read-only agent write the plan, and commit it.");
    spec.addOption(
        Arguments.option("--brief", "<file|->", "What to plan: a file, or - for stdin.").build());
    spec.addOption(Arguments.option("--model", "<model>", "The planner's model.").build());
    spec.addOption(Arguments.option("--effort", "<effort>", "The planner's effort.").build());
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    boolean headless = arguments.hasMatchedOption("--headless");
    if (headless && !arguments.hasMatchedOption("--brief")) {
      throw refusal("--headless needs --brief, to say what to plan");
    }
    for (String option : List.of("--brief", "--model", "--effort")) {
      if (!headless && arguments.hasMatchedOption(option)) {
        throw refusal(option + " needs --headless, since a skeleton is written without an agent");
      }
    }
    Workspace workspace = session.workspace();
    PlanFile file =
        PlanFile.named(workspace, arguments.matchedPositionalValue(0, ""), Instant.now());
    if (headless) {
      Config config = session.config();
      Planner planner =
          new Planner(
              workspace,
              config,
              value(arguments, "--model").or(config::authoringModel).orElse(Planner.DEFAULT_MODEL),
              value(arguments, "--effort")
                  .map(NewPlanCommand::effort)
                  .or(config::authoringEffort)
                  .orElse(Effort.HIGH));
      planner.write(
          file, brief(arguments.matchedOptionValue("--brief", ""), workspace), session.terminal());
    } else {
      file.writeSkeleton(session.config());
      session.terminal().line("Created " + file.name());
    }
    return ExitCode.OK;
  }

  private static Optional<String> value(ParseResult arguments, String option) {
    return Optional.ofNullable(arguments.matchedOption(option))
        .map(found -> found.<String>getValue());
  }

  private static Effort effort(String word) {
    return Stream.of(Effort.values())
        .filter(effort -> effort.toString().equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                refusal(
                    "--effort must be one of "
                        + List.of(Effort.values())
                        + ", not "
                        + Text.quote(word)));
  }

  private static String brief(String source, Workspace workspace) throws IOException {
    byte[] bytes =
        source.equals("-")
            ? System.in.readNBytes(UserFiles.MAX_BYTES + 1)
            : UserFiles.read(workspace.directory().resolve(source), source);
    if (bytes.length > UserFiles.MAX_BYTES) {
      throw refusal("the brief is over the limit of 16 MiB");
    }
    String text =
        new String(bytes, UTF_8).replaceFirst("^\\x{FEFF}", "").replace("\r\n", "\n").strip();
    if (text.isEmpty() || text.indexOf(0) >= 0) {
      throw refusal(
          text.isEmpty() ? "the brief is empty" : "the brief is not text: save it as UTF-8");
    }
    return text;
  }

  private static PhaxException refusal(String why) {
    return new PhaxException(ExitCode.BAD_INPUT, "phax artifact new plan: " + why);
  }
}
