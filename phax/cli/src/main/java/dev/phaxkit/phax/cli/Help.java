package dev.phaxkit.phax.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import picocli.CommandLine;

/** The help pages. */
final class Help {
  private Help() {}

  static String overview(List<Subcommand> commands) {
    StringBuilder text = new StringBuilder("Usage: phax <command> [arguments]\n\n");
    text.append(
        "Runs a coding agent through a plan's gated phases, informed by a repository's own\n");
    text.append("providers.\n\nCommands:\n");
    for (Subcommand command : commands) {
      text.append(String.format("  %-18s %s\n", command.name(), command.summary()));
    }
    text.append("\nOptions:\n  -h, --help         Show this help, or a command's.\n");
    text.append(
        "  -V, --version      Show the version, and the phax release spoken.\n\nExamples:\n");
    commands.forEach(command -> text.append("  ").append(command.examples().get(0)).append('\n'));
    return text.toString();
  }

  static String of(Subcommand command, CommandLine parser) {
    parser.getCommandSpec().usageMessage().description(command.summary());
    return parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
        + "\nExamples:\n"
        + command.examples().stream().map(line -> "  " + line + "\n").collect(joining());
  }
}
