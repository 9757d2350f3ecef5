package dev.phaxkit.phax.workspace;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Run git in one directory. */
public final class Git {
  private final Path directory;

  public Git(Path directory) {
    this.directory = directory;
  }

  /** Run a command that may fail. Only a git that cannot start is an error. */
  public Outcome attempt(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git"));
    Collections.addAll(command, arguments);
    Outcome outcome = Launch.of(command, directory).run();
    if (outcome.ending() instanceof Ending.NotStarted notStarted) {
      throw new PhaxException(ExitCode.FAILURE, "cannot run git: " + notStarted.reason());
    }
    return outcome;
  }

  /** Run a command that must succeed, and return its output without the final newline. */
  public String run(String... arguments) {
    Outcome outcome = attempt(arguments);
    if (outcome.ending() instanceof Ending.Overflowed) {
      throw new PhaxException(
          ExitCode.GIT_STATE, "git " + arguments[0] + " printed more than the limit of 64 MiB");
    }
    if (!outcome.succeeded()) {
      throw new PhaxException(
          ExitCode.GIT_STATE, "git " + arguments[0] + " failed: " + outcome.foldedStderr());
    }
    return withoutFinalNewline(outcome.stdoutText());
  }

  /** Run a command that was given {@code -z}, and return its entries. */
  public List<String> entries(String... arguments) {
    return Arrays.stream(run(arguments).split("\0", -1)).filter(entry -> !entry.isEmpty()).toList();
  }

  static String withoutFinalNewline(String output) {
    return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
  }
}
