package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.RunnerCommand;
import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.schemas.Glob;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The command line after the hook's name.
 *
 * @param timeout the time for all runs of the runner together
 */
record JunitOptions(RunnerCommand runner, Duration timeout) {
  /** A little under phax's 120 s, so that a slow runner is reported with its output. */
  private static final String SECONDS = "110";

  private static final String SUREFIRE_REPORTS = "**/target/surefire-reports/TEST-*.xml";

  /** Read the options, or throw IllegalArgumentException with what is wrong. */
  static JunitOptions parse(List<String> arguments) {
    int dashes = arguments.indexOf("--");
    require(dashes >= 0 && dashes < arguments.size() - 1, "give the runner's command after --");
    Map<String, String> options = new HashMap<>();
    int next = 0;
    while (next < dashes) {
      String[] option = arguments.get(next++).split("=", 2);
      String name = option[0];
      require(
          List.of("--mark", "--reports", "--timeout").contains(name), "there is no option " + name);
      require(option.length == 2 || next < dashes, name + " needs a value");
      String value = option.length == 2 ? option[1] : arguments.get(next++);
      require(options.put(name, value) == null, name + " is given twice");
    }
    Framework framework =
        Stream.of(Framework.values())
            .filter(each -> each.name().equalsIgnoreCase(options.get("--mark")))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("give --mark vitest, jest, pytest or pioneer"));
    String seconds = options.getOrDefault("--timeout", SECONDS);
    require(seconds.matches("[1-9]\\d{0,8}"), "--timeout takes a whole number of seconds");
    List<String> words = arguments.subList(dashes + 1, arguments.size());
    checkPlaceholders(words, framework);
    Optional<String> reports = Optional.ofNullable(options.get("--reports"));
    reports.ifPresent(JunitOptions::checkGlob);
    if (reports.isEmpty()
        && words.stream().noneMatch(word -> word.contains(RunnerCommand.REPORT))) {
      // jest-junit is told where to write through its environment.
      require(
          framework == Framework.JEST || framework == Framework.PIONEER,
          "put {report} where the runner takes the name of its XML file, or give --reports GLOB");
      reports = framework == Framework.PIONEER ? Optional.of(SUREFIRE_REPORTS) : reports;
    }
    return new JunitOptions(
        new RunnerCommand(framework, words, reports), Duration.ofSeconds(Long.parseLong(seconds)));
  }

  private static void checkPlaceholders(List<String> words, Framework framework) {
    for (String word : words) {
      require(
          word.equals(RunnerCommand.FILES) || !word.contains(RunnerCommand.FILES),
          "{files} must be a word of its own, not part of " + word);
      require(
          framework == Framework.PIONEER || !word.contains(RunnerCommand.CLASSES),
          "{classes} is for Java tests: use {files} with --mark " + framework);
    }
  }

  private static void checkGlob(String reports) {
    // Leading folders, such as / and ../, are a plain path and not part of the glob.
    try {
      Glob.of(reports.replaceFirst("^[^*?]*/", ""));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("--reports \"" + reports + "\": " + e.getMessage(), e);
    }
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }
}
