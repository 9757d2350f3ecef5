package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Version;
import dev.phaxkit.schemas.internal.Spelling;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Choose the command that the arguments name, and run it. */
final class Cli {
  private static final List<Subcommand> COMMANDS =
      List.of(
          new ProjectInitCommand(),
          new ArchitectureCommand(),
          new OrientCommand(),
          new BriefCommand(),
          new LintCommand(),
          new GateCommand(),
          new NewPlanCommand(),
          new ApproveCommand(),
          new RunCommand(),
          new ResumeCommand(),
          new EnterCommand(false),
          new EnterCommand(true),
          new ShellCommand(),
          new ReviewCommand(),
          new ResetPhaseCommand(),
          new LsCommand(),
          new PathCommand(),
          new CleanCommand(),
          new SkillsCommand(),
          new ValidateCommand());

  private final Invocation session;

  Cli(Invocation session) {
    this.session = session;
  }

  ExitCode run(List<String> words) {
    if (words.isEmpty()) {
      session.terminal().printError(Help.overview(COMMANDS));
      return ExitCode.BAD_INPUT;
    }
    String first = words.get(0);
    if (first.equals("--version") || first.equals("-V")) {
      session.terminal().line(Version.line("phax"));
      return ExitCode.OK;
    }
    if (first.equals("help")) {
      List<String> asked = new ArrayList<>(words.subList(1, words.size()));
      asked.add("--help");
      return run(asked);
    }
    for (Subcommand command : COMMANDS) {
      List<String> name = Arrays.asList(command.name().split(" ", -1));
      if (words.size() >= name.size() && words.subList(0, name.size()).equals(name)) {
        return run(command, words.subList(name.size(), words.size()));
      }
    }
    if (asksForHelp(words)) {
      session.terminal().print(Help.overview(COMMANDS));
      return ExitCode.OK;
    }
    throw unknown(words);
  }

  private ExitCode run(Subcommand command, List<String> words) {
    if (command instanceof QueryCommand query) {
      Optional<QueryArguments> plain = query.readPlain(words);
      if (plain.isPresent()) {
        return query.ask(plain.get(), session);
      }
    }
    // Check the worktree before parsing, so that a forbidden command gets the same refusal whatever
    // its arguments are.
    boolean guarded = !command.isAllowedInPhaseWorktree();
    if (guarded && !asksForHelp(words)) {
      guard(command);
    }
    CommandLine parser = Arguments.parser(command);
    ParseResult arguments = Arguments.parse(parser, words);
    if (arguments.isUsageHelpRequested()) {
      session.terminal().print(Help.of(command, parser));
      return ExitCode.OK;
    }
    if (guarded) {
      guard(command);
    }
    try {
      return command.run(arguments, session);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void guard(Subcommand command) {
    if (session.workspace().isPhaseWorktree()) {
      throw new PhaxException(
          ExitCode.FAILURE,
          "phax "
              + command.name()
              + " is not available inside a phase worktree: run it from the main checkout");
    }
  }

  private static boolean asksForHelp(List<String> words) {
    return words.contains("--help") || words.contains("-h");
  }

  private static PhaxException unknown(List<String> words) {
    Optional<String> leftOut = LeftOutCommands.refusal(words);
    if (leftOut.isPresent()) {
      return new PhaxException(ExitCode.BAD_INPUT, leftOut.get());
    }
    List<String> names = COMMANDS.stream().map(Subcommand::name).toList();
    String hint =
        names.stream()
            .filter(name -> List.of(name.split(" ", -1)).contains(words.get(0)))
            .findFirst()
            .or(() -> Spelling.nearest(words.get(0), names))
            .map(name -> "did you mean phax " + name + "?")
            .orElse("see phax --help");
    return new PhaxException(
        ExitCode.BAD_INPUT, "phax: " + Text.quote(words.get(0)) + " is not a command: " + hint);
  }
}
