package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.init.Language;
import dev.phaxkit.conformance.internal.provider.judge.PublishedSchemas;
import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.Version;
import dev.phaxkit.core.process.Children;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.JsonWarmUp;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The phax-conformance executable. */
public final class Main {
  private static final String NAME = "phax-conformance";
  private static final int CANNOT_TEST = 2;
  private static final Set<String> JUDGING_COMMANDS =
      Set.of("validate", "check", "call", "matrix", "record", "scenario");
  private static volatile boolean finished;

  private Main() {}

  public static void main(String[] arguments) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (!finished) {
                    Interruption.handle();
                    Children.stopAll();
                    Scratch.closeAll();
                    Runtime.getRuntime().halt(ExitCode.INTERRUPTED.number());
                  }
                }));
    JsonWarmUp.begin();
    if (arguments.length > 0 && JUDGING_COMMANDS.contains(arguments[0])) {
      PublishedSchemas.warmUp();
    }
    int code = run(List.of(arguments), Console.standard());
    finished = true;
    System.exit(code);
  }

  static int run(List<String> arguments, Console console) {
    Terminal terminal = console.terminal();
    try {
      ParseResult parsed = commandLine(arguments).parseArgs(arguments.toArray(String[]::new));
      ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (parsed.isVersionHelpRequested()) {
        terminal.line(Version.line(NAME));
        return 0;
      }
      if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested() || !parsed.hasSubcommand()) {
        terminal.print(last.commandSpec().commandLine().getUsageMessage(Help.Ansi.OFF));
        return arguments.isEmpty() ? CANNOT_TEST : 0;
      }
      return ((KitCommand) last.commandSpec().userObject()).run(console);
    } catch (ParameterException e) {
      terminal.fail(
          NAME + ": " + e.getMessage(),
          List.of("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help."));
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      List<String> lines = (NAME + ": " + CannotTestException.describe(e)).lines().toList();
      terminal.fail(lines.get(0), lines.subList(1, lines.size()));
    }
    return CANNOT_TEST;
  }

  /** Build the parser, with only the subcommand that is named, since each costs start-up time. */
  static CommandLine commandLine(List<String> arguments) {
    // Each of these spares Picocli a reflective search at start-up.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    Map<String, Supplier<KitCommand>> tools = new LinkedHashMap<>();
    tools.put("check", CheckCommand::new);
    tools.put("init", InitCommand::new);
    tools.put("scenario", ScenarioCommand::new);
    tools.put("call", CallCommand::new);
    tools.put("validate", ValidateDocumentCommand::new);
    tools.put("matrix", MatrixCommand::new);
    tools.put("record", RecordCommand::new);
    tools.put("host", HostCommand::new);
    tools.put("list", ListCommand::new);
    tools.put("explain", ExplainCommand::new);
    tools.put("schema", SchemaCommand::new);
    String first = arguments.isEmpty() ? "" : arguments.get(0);
    if (tools.containsKey(first) || first.equals("--version")) {
      tools.keySet().retainAll(Set.of(first));
    }
    CommandSpec root =
        CommandSpec.create()
            .name(NAME)
            .addOption(help())
            .addOption(
                OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Print the version.")
                    .build());
    root.usageMessage()
        .description("Check a phax provider, or a phax, against the protocol.")
        .footer(
            "",
            "Examples:",
            "  phax-conformance check",
            "  phax-conformance check --hook orient -- node orient.mjs",
            "  phax-conformance host --quick -- phax",
            "",
            "Exit: 0 conforms, 1 does not, 2 could not test or tested nothing.");
    CommandLine line = new CommandLine(root);
    tools.forEach(
        (name, tool) ->
            line.addSubcommand(name, CommandSpec.forAnnotatedObject(tool.get()).addOption(help())));
    line.getSubcommands()
        .values()
        .forEach(
            sub ->
                sub.getCommandSpec()
                    .usageMessage()
                    .sortOptions(false)
                    .abbreviateSynopsis(true)
                    .showEndOfOptionsDelimiterInUsageHelp(
                        sub.getCommandSpec().positionalParameters().stream()
                            .anyMatch(p -> p.paramLabel().matches("COMMAND|PHAX"))));
    return line.setExpandAtFiles(false)
        .registerConverter(Hook.class, word -> Converters.constant(Hook.values(), word))
        .registerConverter(Level.class, word -> Converters.constant(Level.values(), word))
        .registerConverter(Language.class, word -> Converters.constant(Language.values(), word))
        .registerConverter(Release.class, Converters.of(UpstreamReleases::parse))
        .registerConverter(ReleaseSpan.class, Converters.of(ReleaseSpan::parse))
        .registerConverter(
            Dialect.class,
            Converters.of(text -> new Dialect.Upstream(UpstreamReleases.parse(text))))
        .registerConverter(Duration.class, Converters::duration);
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }
}
