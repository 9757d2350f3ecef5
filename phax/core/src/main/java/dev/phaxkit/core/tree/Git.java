package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Run git in one directory. */
public final class Git {
  private final Path directory;
  private final byte[] input;

  public Git(Path directory) {
    this(directory, new byte[0]);
  }

  private Git(Path directory, byte[] input) {
    this.directory = directory;
    this.input = input;
  }

  /** Return a git whose commands read these entries on stdin, each followed by the terminator. */
  public Git reading(Collection<String> entries, char terminator) {
    StringBuilder text = new StringBuilder();
    entries.forEach(entry -> text.append(entry).append(terminator));
    return new Git(directory, text.toString().getBytes(UTF_8));
  }

  /** Prepare a command, for a caller that needs to redirect its output. */
  public Launch launch(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git"));
    Collections.addAll(command, arguments);
    // Inside a git hook this names the index of the commit being made, which phax must not touch.
    return Launch.of(command, directory)
        .input(input)
        .environment(variables -> variables.remove("GIT_INDEX_FILE"));
  }

  /** Run a command that may fail. Only a git that cannot start is an error. */
  public Outcome attempt(String... arguments) {
    Outcome outcome = launch(arguments).run();
    if (outcome.ending() instanceof Ending.NotStarted notStarted) {
      throw new PhaxException(ExitCode.FAILURE, "cannot run git: " + notStarted.reason());
    }
    return outcome;
  }

  /** Run a command that answers a question, and return its output unless it failed. */
  public Optional<String> ask(String... arguments) {
    Outcome outcome = attempt(arguments);
    return outcome.succeeded()
        ? Optional.of(withoutFinalNewline(outcome.stdoutText()))
        : Optional.empty();
  }

  /** Run a command that must succeed, and return its output without the final newline. */
  public String run(String... arguments) {
    Outcome outcome = attempt(arguments);
    if (!outcome.succeeded()) {
      String name =
          "git " + Arrays.stream(arguments).filter(w -> !w.startsWith("-")).findFirst().orElse("");
      throw new PhaxException(
          ExitCode.GIT_STATE,
          outcome.ending() instanceof Ending.Overflowed
              ? name + " printed more than the limit of 64 MiB"
              : name + " failed: " + outcome.foldedStderr());
    }
    return withoutFinalNewline(outcome.stdoutText());
  }

  /** Run a command that was given {@code -z}, and return its entries. */
  public List<String> entries(String... arguments) {
    return Arrays.stream(run(arguments).split("\0", -1)).filter(entry -> !entry.isEmpty()).toList();
  }

  /** Return the id of the object that a revision names, if there is one. */
  public Optional<String> resolve(String revision) {
    return ask("rev-parse", "--verify", "--quiet", revision);
  }

  static String withoutFinalNewline(String output) {
    return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
  }
}
