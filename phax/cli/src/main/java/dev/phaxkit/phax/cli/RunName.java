package dev.phaxkit.phax.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The parameter that names a run. */
final class RunName {
  private RunName() {}

  static void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<name>")
            .index("0")
            .required(true)
            .description("The run's name, with or without the project's before it.")
            .build());
  }

  static String of(ParseResult arguments) {
    return arguments.matchedPositionalValue(0, "");
  }
}
