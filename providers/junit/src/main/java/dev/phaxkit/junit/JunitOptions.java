package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.KnownRunner;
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
 * @param mark is given for acceptance, and only then
 * @param folder where the runner runs, from the directory that phax-junit runs in
 * @param findingsExit an exit code that the user knows to mean only that tests failed, or 0
 * @param timeout the time for all runs of the runner together
 */
record JunitOptions(
    RunnerCommand runner,
    Optional<Framework> mark,
    String folder,
    boolean changed,
    int findingsExit,
    Duration timeout) {
  /** A little under phax's 120 s, so that a slow runner is reported with its output. */
  private static final String ACCEPTANCE_SECONDS = "110";

  /** phax gives a gate step no limit, so this only ends a runner that hangs. */
  private static final String GATE_SECONDS = "3600";

  /** Read the options, or throw IllegalArgumentException with what is wrong. */
  static JunitOptions parse(List<String> arguments, boolean isAcceptance) {
    int dashes = arguments.indexOf("--");
    require(dashes >= 0 && dashes < arguments.size() - 1, "give the runner's command after --");
    Map<String, String> options =
        valuesOf(
            arguments.subList(0, dashes), isAcceptance ? "--mark" : "--changed|--findings-exit");
    String seconds =
        options.getOrDefault("--timeout", isAcceptance ? ACCEPTANCE_SECONDS : GATE_SECONDS);
    require(seconds.matches("[1-9]\\d{0,8}"), "--timeout takes a whole number of seconds");
    String exit = options.getOrDefault("--findings-exit", "0");
    require(exit.matches("\\d{1,3}"), "--findings-exit takes an exit code");
    Optional<String> reports = Optional.ofNullable(options.get("--reports"));
    reports.ifPresent(JunitOptions::checkGlob);
    Optional<Framework> mark =
        Stream.of(Framework.values())
            .filter(each -> each.name().equalsIgnoreCase(options.get("--mark")))
            .findFirst();
    require(mark.isPresent() || !isAcceptance, "give --mark vitest, jest, pytest or pioneer");
    List<String> words = arguments.subList(dashes + 1, arguments.size());
    KnownRunner runner =
        mark.map(JunitOptions::runnerOf)
            .filter(each -> each != KnownRunner.OTHER)
            .orElse(KnownRunner.of(words));
    checkPlaceholders(words, mark);
    require(
        reports.isPresent()
            || (runner != KnownRunner.PYTEST && runner != KnownRunner.VITEST)
            || words.stream().anyMatch(word -> word.contains(RunnerCommand.REPORT)),
        "put {report} where the runner takes the name of its XML file, or give --reports GLOB");
    boolean changed = options.containsKey("--changed");
    return new JunitOptions(
        new RunnerCommand(runner, words, reports, isAcceptance || changed),
        mark,
        options.getOrDefault("--in", ""),
        changed,
        Integer.parseInt(exit),
        Duration.ofSeconds(Long.parseLong(seconds)));
  }

  private static Map<String, String> valuesOf(List<String> words, String optionsOfTheHook) {
    Map<String, String> options = new HashMap<>();
    int next = 0;
    while (next < words.size()) {
      String[] option = words.get(next++).split("=", 2);
      String name = option[0];
      require(
          name.matches("--reports|--timeout|--in|" + optionsOfTheHook),
          "this command has no option " + name);
      boolean isFlag = name.equals("--changed");
      require(!isFlag || option.length == 1, name + " takes no value");
      require(isFlag || option.length == 2 || next < words.size(), name + " needs a value");
      String value = isFlag ? "" : option.length == 2 ? option[1] : words.get(next++);
      require(options.put(name, value) == null, name + " is given twice");
    }
    return options;
  }

  private static KnownRunner runnerOf(Framework mark) {
    return switch (mark) {
      case VITEST -> KnownRunner.VITEST;
      case JEST -> KnownRunner.JEST;
      case PYTEST -> KnownRunner.PYTEST;
      case PIONEER -> KnownRunner.OTHER;
    };
  }

  private static void checkPlaceholders(List<String> words, Optional<Framework> mark) {
    for (String word : words) {
      require(
          mark.isPresent()
              || !(word.contains(RunnerCommand.FILES) || word.contains(RunnerCommand.CLASSES)),
          "{files} and {classes} are for acceptance: a gate step runs every test");
      require(
          word.equals(RunnerCommand.FILES) || !word.contains(RunnerCommand.FILES),
          "{files} must be a word of its own, not part of " + word);
      require(
          mark.equals(Optional.of(Framework.PIONEER)) || !word.contains(RunnerCommand.CLASSES),
          "{classes} is for Java tests: use {files} with this --mark");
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
