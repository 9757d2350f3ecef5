package dev.phaxkit.junit.runner;

import dev.phaxkit.sdk.ToolRun;
import java.util.List;
import java.util.regex.Pattern;

/** What is known of a particular test runner. */
public enum KnownRunner {
  PYTEST("py\\.?test", "(.*/)?(test_[^/]*|[^/]*_test)\\.py"),
  VITEST("vitest(\\.mjs)?", TestNames.SCRIPT),
  JEST("jest(\\.js)?", TestNames.SCRIPT),
  MAVEN("mvn[wd]?", TestNames.JVM),
  GRADLE("gradlew?", TestNames.JVM),
  OTHER("", "(.*/)?(tests?|specs?|__tests__)/.*|.*[._-](test|spec)\\.\\w+|(.*/)?test_[^/]*");

  private static final class TestNames {
    static final String SCRIPT = "(.*[./](test|spec)|(.*/)?__tests__/.*)\\.[cm]?[jt]sx?";
    static final String JVM = "(.*/)?src/(test|\\w+Test)/.*\\.(java|kt|groovy|scala)";
  }

  /** How a runner says that more failed than its XML shows. */
  private static final String MORE_FAILED =
      "Unhandled (Error|Rejection)|Required test coverage of \\S+ not reached|coverage threshold"
          + "|does not meet .*threshold|\\d snapshots? (files? )?obsolete";

  private static final List<String> GRADLE_RUNS_ALL = List.of("--continue", "--no-fail-fast");

  private final String program;
  private final String testFiles;

  KnownRunner(String program, String testFiles) {
    this.program = program;
    this.testFiles = testFiles;
  }

  /** Tell which runner a command starts, perhaps through a launcher such as {@code uv run}. */
  public static KnownRunner of(List<String> command) {
    // What follows a task runner is the name of a script, which may run anything.
    if (!command.get(0).matches("(.*/)?(npm|make|just|task|tox|nox|(ba|z)?sh)")
        && !command.contains("-r")) {
      for (String word : command) {
        for (KnownRunner runner : values()) {
          if (runner != OTHER
              && word.substring(word.lastIndexOf('/') + 1).matches(runner.program)) {
            return runner;
          }
        }
      }
    }
    return OTHER;
  }

  /** Tell whether any of some paths is named as this runner's tests are. */
  public boolean hasTestAmong(List<String> files) {
    return files.stream().anyMatch(Pattern.compile(testFiles).asMatchPredicate());
  }

  /** Tell whether a run ended as this runner does when it finds no test. */
  public boolean foundNoTest(ToolRun run) {
    String output = run.stdout() + run.stderr();
    return switch (this) {
      case PYTEST -> run.exitCode() == 5;
      case VITEST, JEST ->
          run.exitCode() == 0
              || output.contains("No test files found")
              || output.contains("No tests found");
      case MAVEN, GRADLE, OTHER -> run.exitCode() == 0;
    };
  }

  /** Tell whether a non-zero exit says only that tests failed, after all of them had run. */
  public boolean ranAllAndOnlyTestsFailed(List<String> command, ToolRun run) {
    String output = run.stdout() + run.stderr();
    if (run.exitCode() != 1 || Pattern.compile(MORE_FAILED).matcher(output).find()) {
      return false;
    }
    return switch (this) {
      case PYTEST -> !output.contains("stopping after") && !output.contains("Interrupted: ");
      case VITEST, JEST -> command.stream().noneMatch(word -> word.matches("-b|--bail(=[1-9].*)?"));
      case GRADLE ->
          command.containsAll(GRADLE_RUNS_ALL)
              && count(output, "> There were failing tests") == count(output, "* What went wrong:");
      case MAVEN, OTHER -> false;
    };
  }

  /** Say what would let old failures excuse this runner's exit. */
  public String howToRunAll(List<String> command) {
    if (this == MAVEN && !String.join(" ", command).contains("maven.test.failure.ignore")) {
      return "The command needs -Dmaven.test.failure.ignore=true";
    }
    if (this == GRADLE && !command.containsAll(GRADLE_RUNS_ALL)) {
      return "The command needs --continue and --no-fail-fast";
    }
    return "See its output for what else failed"
        + (this == OTHER
            ? ". If that code only ever means failed tests, a person can give it as --findings-exit"
            : "");
  }

  private static long count(String text, String part) {
    return text.lines().filter(line -> line.contains(part)).count();
  }
}
