package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parse one command's arguments. Only the command that was asked for is ever built. */
final class Arguments {
  private Arguments() {}

  static CommandLine parser(Subcommand command) {
    // Each of these spares Picocli a reflective search at start-up.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    CommandSpec spec = CommandSpec.create().name("phax " + command.name());
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    command.declare(spec);
    spec.parser().expandAtFiles(false);
    return new CommandLine(spec);
  }

  static ParseResult parse(CommandLine parser, List<String> words) {
    try {
      return parser.parseArgs(words.toArray(new String[0]));
    } catch (ParameterException e) {
      String name = parser.getCommandName();
      throw new PhaxException(
          ExitCode.BAD_INPUT, name + ": " + e.getMessage() + " (see " + name + " --help)");
    }
  }

  static void flag(CommandSpec spec, String name, String description) {
    spec.addOption(OptionSpec.builder(name).type(boolean.class).description(description).build());
  }

  static OptionSpec.Builder option(String name, String label, String description) {
    return OptionSpec.builder(name).type(String.class).paramLabel(label).description(description);
  }

  static void paths(CommandSpec spec, String description) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(List.class)
            .auxiliaryTypes(String.class)
            .paramLabel("<path>")
            .arity("0..*")
            .description(description)
            .build());
  }

  static List<String> paths(ParseResult arguments) {
    return arguments.matchedPositionalValue(0, List.of());
  }
}
