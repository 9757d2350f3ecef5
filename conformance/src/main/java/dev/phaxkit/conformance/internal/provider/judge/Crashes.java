package dev.phaxkit.conformance.internal.provider.judge;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.schemas.internal.MissingTool;
import dev.phaxkit.schemas.internal.Text;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a provider that died from one that declined on purpose. Both exit non-zero. */
final class Crashes {
  /** The JVM, like a shell, reports death by signal N as exit code 128 + N. */
  private static final int SIGNAL_BASE = 128;

  private static final int LAST_SIGNAL = 31;

  /** How runtimes report an error that nothing handled. */
  private static final Pattern UNCAUGHT =
      Pattern.compile(
          String.join(
              "|",
              "^Traceback \\(most recent call last\\)", // Python
              "^  File \".{1,300}\\.py\", line \\d+$", // Python, for a syntax error
              "^Exception in thread ", // the JVM
              "^[ \\t]+at .{1,300}(?::\\d+\\)|:\\d+:\\d+)$", // a stack frame of the JVM or of Node
              "^Node\\.js v\\d+\\.|^\\(Use `node --trace-uncaught", // Node, which has no stack for
              // a thrown string
              "^error: Uncaught ", // Deno
              "^panic: ", // Go
              "^thread '.{1,80}'.{0,20} panicked", // Rust
              "^\\S{1,300}:\\d+:in [`']", // Ruby
              "^(?:PHP )?(?:Fatal|Parse) error: .{1,500} on line \\d+$|^PHP Fatal error: ",
              "^Unhandled exception\\. ", // .NET
              "^stack traceback:$", // Lua
              "^jq: error",
              // The SDK, which turns a fault in a handler into a tidy exit.
              " \\(at [^\\s:]{1,200}:-?\\d+\\)$|^phax would refuse this answer: |^the handler returned null"),
          Pattern.MULTILINE);

  /**
   * A shell's own error, such as "p.sh: line 3: x: not found". A config error can look the same.
   */
  private static final Pattern AT_SHELL_LINE =
      Pattern.compile("^(\\S{1,200}): (?:line )?\\d+: (.*)", Pattern.MULTILINE);

  private static final Pattern SHELL = Pattern.compile("(?:ba|da|k|z)?sh");

  private static final Pattern SHELL_ERROR =
      Pattern.compile(
          "(?i)not found|no such file|syntax error|unbound variable|parameter not set|bad substitution");

  /**
   * How Perl ends when nothing catches an error. Its warnings look the same, but do not come last.
   */
  private static final Pattern PERL_DIED =
      Pattern.compile(
          " at (\\S{1,300}) line \\d+(?:, <\\S{0,40}> (?:line|chunk) \\d+)?\\.\\s*\\z"
              + "|^Execution of (\\S{1,300}) aborted due to compilation errors\\.",
          Pattern.MULTILINE);

  private Crashes() {}

  /** Return the number of the signal that an exit code stands for. */
  static Optional<Integer> signal(int exitCode) {
    return Optional.of(exitCode - SIGNAL_BASE)
        .filter(signal -> signal > 0 && signal <= LAST_SIGNAL);
  }

  static boolean isCrash(int exitCode, String stderr, String command) {
    String plain = Text.withoutControls(stderr);
    return MissingTool.isCertain(exitCode, plain)
        || UNCAUGHT.matcher(plain).find()
        || AT_SHELL_LINE
            .matcher(plain)
            .results()
            .anyMatch(line -> isShellError(line.group(1), line.group(2), command))
        || PERL_DIED
            .matcher(plain)
            .results()
            .anyMatch(line -> line.group(1) == null || isPerl(line.group(1), command));
  }

  private static boolean isShellError(String file, String message, String command) {
    return SHELL.matcher(name(file)).matches()
        || isTheScript(file, command)
        || (file.matches(".*\\.(?:ba)?sh") && SHELL_ERROR.matcher(message).find());
  }

  private static boolean isPerl(String file, String command) {
    return file.matches("-e|.*\\.p[lm]") || isTheScript(file, command);
  }

  /** Tell whether a file is the program itself, or the script that an interpreter was given. */
  private static boolean isTheScript(String file, String command) {
    return new Command(command)
        .words().stream()
            .map(Crashes::name)
            .filter(word -> !word.matches("env|perl|-.*|\\w+=.*") && !SHELL.matcher(word).matches())
            .limit(1)
            .anyMatch(name(file)::equals);
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
