package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.AlertLevel;
import dev.phaxkit.sarif.log.LogReader;
import dev.phaxkit.sarif.log.PatternReader;
import dev.phaxkit.schemas.Glob;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The command line after the hook's name. Picocli would take longer to load than a whole call.
 *
 * @param words the options as they were given
 * @param folder where the linter runs, from the directory that phax-sarif runs in
 * @param logFiles the globs of {@code --file}; with none, the linter's output is read
 * @param only the files that {@code {files}} may stand for; with none, it may stand for any
 * @param findingsExits exit codes that the user knows to mean only that something was found
 */
record SarifOptions(
    List<String> words,
    LogReader reader,
    String folder,
    List<String> logFiles,
    AlertLevel floor,
    Scope scope,
    List<Glob> only,
    List<Integer> findingsExits,
    Optional<Duration> timeout,
    List<String> linter) {
  static final String FILES = "{files}";

  /** Which results count, by where they are. */
  enum Scope {
    EVERYTHING,
    CHANGED_FILES,
    CHANGED_LINES
  }

  /** Read the options, or throw IllegalArgumentException with what is wrong. */
  static SarifOptions parse(List<String> arguments) {
    int dashes = arguments.indexOf("--");
    if (dashes < 0 || dashes == arguments.size() - 1) {
      throw new IllegalArgumentException("give the linter's command after --");
    }
    List<String> logFiles = new ArrayList<>();
    List<Glob> only = new ArrayList<>();
    List<Integer> findingsExits = new ArrayList<>();
    List<LogReader> readers = new ArrayList<>();
    String folder = "";
    AlertLevel floor = AlertLevel.NONE;
    Scope scope = Scope.EVERYTHING;
    Optional<Duration> timeout = Optional.empty();
    Deque<String> words = new ArrayDeque<>(arguments.subList(0, dashes));
    while (!words.isEmpty()) {
      String[] option = words.pop().split("=", 2);
      String value = option.length == 2 ? option[1] : words.isEmpty() ? "" : words.pop();
      switch (option[0]) {
        case "--file" -> logFiles.add(logFile(value));
        case "--format" -> readers.add(format(value));
        case "--pattern" -> readers.add(PatternReader.of(value));
        case "--in" -> folder = folder(value);
        case "--findings-exit" -> findingsExits.add(exitCode(value));
        case "--only" -> only.add(glob("--only", value, value));
        case "--level" -> floor = level(value);
        case "--changed" -> scope = scope(value);
        case "--timeout" -> timeout = Optional.of(seconds(value));
        default -> throw new IllegalArgumentException("there is no option " + option[0]);
      }
    }
    List<String> linter = arguments.subList(dashes + 1, arguments.size());
    for (String word : linter) {
      if (word.contains(FILES) && !word.equals(FILES)) {
        throw new IllegalArgumentException(
            FILES + " must be a word of its own, not part of " + word);
      }
    }
    if (readers.size() > 1) {
      throw new IllegalArgumentException("give one --format, or one --pattern");
    }
    LogReader reader = readers.isEmpty() ? format("sarif") : readers.get(0);
    return new SarifOptions(
        arguments.subList(0, dashes),
        reader,
        folder,
        logFiles,
        floor,
        scope,
        only,
        findingsExits,
        timeout,
        linter);
  }

  /** Tell whether an option may leave a result out. */
  boolean leavesOut() {
    return floor != AlertLevel.NONE || scope != Scope.EVERYTHING;
  }

  private static LogReader format(String value) {
    return LogReader.named(value)
        .orElseThrow(() -> wrong("--format", "sarif, gnu, tsc, checkstyle or files", value));
  }

  private static String folder(String value) {
    if (value.isEmpty()) {
      throw wrong("--in", "a folder", value);
    }
    return value;
  }

  private static int exitCode(String value) {
    if (!value.matches("[1-9]\\d{0,2}")) {
      throw wrong("--findings-exit", "an exit code other than 0", value);
    }
    return Integer.parseInt(value);
  }

  private static String logFile(String value) {
    // The folders before the first wildcard are a plain path, which may be absolute.
    int wildcard = value.replace('?', '*').indexOf('*');
    int slash = value.lastIndexOf('/', wildcard < 0 ? value.length() : wildcard);
    glob("--file", value, value.substring(slash + 1));
    return value;
  }

  private static Glob glob(String option, String value, String pattern) {
    try {
      return Glob.of(pattern);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(option + " \"" + value + "\": " + e.getMessage(), e);
    }
  }

  private static AlertLevel level(String value) {
    AlertLevel level = AlertLevel.named(value);
    if (level == null) {
      throw wrong("--level", "none, note, warning or error", value);
    }
    return level;
  }

  private static Scope scope(String value) {
    return switch (value) {
      case "lines" -> Scope.CHANGED_LINES;
      case "files" -> Scope.CHANGED_FILES;
      default -> throw wrong("--changed", "lines or files", value);
    };
  }

  private static Duration seconds(String value) {
    if (!value.matches("[1-9]\\d{0,8}")) {
      throw wrong("--timeout", "a whole number of seconds", value);
    }
    return Duration.ofSeconds(Long.parseLong(value));
  }

  private static IllegalArgumentException wrong(String option, String wanted, String value) {
    return new IllegalArgumentException(option + " takes " + wanted + ", not \"" + value + "\"");
  }
}
