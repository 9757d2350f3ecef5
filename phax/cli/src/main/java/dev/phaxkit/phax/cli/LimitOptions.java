package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.phax.run.RunOptions;
import dev.phaxkit.schemas.internal.Text;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that bound a run or a gate. */
final class LimitOptions {
  private static final Pattern TIME = Pattern.compile("(?i)([1-9]\\d{0,5}) ?(s|m|min|h)");

  private LimitOptions() {}

  static void declareStepLimit(CommandSpec spec) {
    spec.addOption(
        Arguments.option(
                "--step-limit",
                "<time>",
                "Stop a gate, setup or cleanup command after this long, such as 90s or 2h. The default is 60m.")
            .build());
  }

  static void declare(CommandSpec spec) {
    declareStepLimit(spec);
    spec.addOption(
        Arguments.option(
                "--idle-limit",
                "<time>",
                "Stop an agent that prints nothing for this long. The default is 30m.")
            .build());
    spec.addOption(
        Arguments.option(
                "--max-cost", "<usd>", "Stop once the whole run has cost this many dollars.")
            .build());
    Arguments.flag(spec, "--wait", "At a rate limit, sleep until it resets and go on.");
    Arguments.flag(spec, "--verbose", "Also show what the agent says and reads.");
  }

  static RunOptions read(ParseResult arguments) {
    return new RunOptions(
        time(arguments, "--step-limit", RunOptions.DEFAULT.stepLimit()),
        time(arguments, "--idle-limit", RunOptions.DEFAULT.idleLimit()),
        dollars(arguments),
        arguments.hasMatchedOption("--wait"),
        arguments.hasMatchedOption("--verbose"));
  }

  private static Duration time(ParseResult arguments, String option, Duration byDefault) {
    if (!arguments.hasMatchedOption(option)) {
      return byDefault;
    }
    String value = arguments.matchedOptionValue(option, "");
    Matcher time = TIME.matcher(value);
    if (!time.matches()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          option
              + " needs a whole number and a unit, such as 90s, 45m or 2h, and not "
              + Text.quote(value));
    }
    return Duration.parse("PT" + time.group(1) + time.group(2).charAt(0));
  }

  private static OptionalDouble dollars(ParseResult arguments) {
    if (!arguments.hasMatchedOption("--max-cost")) {
      return OptionalDouble.empty();
    }
    String value = arguments.matchedOptionValue("--max-cost", "");
    if (!value.matches("(?=.*[1-9])\\d{0,9}\\.?\\d{1,9}")) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          "--max-cost needs a number of dollars above 0, such as 5 or 2.50, and not "
              + Text.quote(value));
    }
    return OptionalDouble.of(Double.parseDouble(value));
  }
}
