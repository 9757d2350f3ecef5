package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Find the program that a command names, and explain why it cannot start. */
public final class Programs {
  private static final String CRLF =
      "has a CRLF line ending after its #! line: save it with LF endings";

  private final Path directory;
  private final @Nullable String path;

  Programs(Path directory, @Nullable String path) {
    this.directory = directory;
    this.path = path;
  }

  /** Look programs up as a child started in a directory would. */
  public static Programs from(Path directory) {
    return new Programs(directory, System.getenv("PATH"));
  }

  public Optional<Path> find(String program) {
    return candidates(program).stream().filter(Programs::isRunnable).findFirst();
  }

  /** Say why a command cannot start, as far as that shows without trying it. */
  public Optional<String> problem(List<String> command) {
    String program = command.get(0);
    Optional<Path> found = find(program);
    if (found.isPresent()) {
      return shebangProblem(found.get()).map(problem -> program + " " + problem);
    }
    for (Path file : candidates(program)) {
      if (Files.isRegularFile(file)) {
        return Optional.of(program + " is not executable: run chmod +x on it");
      }
      if (Files.isDirectory(file) && program.contains("/")) {
        return Optional.of(program + " is a directory, which is not executable");
      }
    }
    return Optional.of(program + " was not found" + hint(program));
  }

  // The JDK searches its own PATH, so a child that is given another needs the search done for it.
  List<String> resolve(List<String> command) throws IOException {
    if (Objects.equals(path, System.getenv("PATH")) || command.get(0).contains("/")) {
      return command;
    }
    List<String> resolved = new ArrayList<>(command);
    resolved.set(
        0, find(command.get(0)).orElseThrow(() -> new IOException("not found")).toString());
    return resolved;
  }

  String whyNotStarted(List<String> command, IOException failure) {
    if (!Files.isDirectory(directory)) {
      return "its directory, " + directory + ", does not exist";
    }
    return problem(command).orElseGet(() -> String.valueOf(failure.getMessage()));
  }

  // If a script starts with "#!/usr/bin/env sh" and a CR, env itself starts, fails to find the
  // program, and exits with 127. Report that as a script that could not start.
  Outcome explain(List<String> command, Outcome outcome) {
    if (!(outcome.ending() instanceof Ending.Exited exited) || exited.code() != 127) {
      return outcome;
    }
    return problem(command)
        .filter(problem -> problem.endsWith(CRLF))
        .map(
            why ->
                new Outcome(
                    new Ending.NotStarted(why),
                    outcome.stdout(),
                    outcome.stderr(),
                    outcome.duration()))
        .orElse(outcome);
  }

  private String hint(String program) {
    if (program.contains("\"") || program.contains("'") || program.endsWith("\\")) {
      return ": the command is split on spaces and quotes are taken literally, so move the program"
          + " to a path with no space";
    }
    if (program.startsWith("~") || program.contains("$") || program.contains("=")) {
      return ": no shell runs the command, so ~, variables and assignments are taken literally";
    }
    if (program.contains("/")) {
      return program.startsWith("/") ? "" : " from the working tree's root";
    }
    return find("./" + program).isPresent() ? " on PATH: write ./" + program : " on PATH";
  }

  private Optional<String> shebangProblem(Path script) {
    String line;
    try (InputStream input = Files.newInputStream(script)) {
      line = new String(input.readNBytes(256), UTF_8).split("\n", 2)[0];
    } catch (IOException e) {
      return Optional.empty();
    }
    if (!line.startsWith("#!")) {
      return Optional.empty();
    }
    if (line.endsWith("\r")) {
      return Optional.of(CRLF);
    }
    String interpreter = line.substring(2).strip().split("\\s", 2)[0];
    return find(interpreter).isPresent()
        ? Optional.empty()
        : Optional.of("needs the interpreter " + interpreter + ", which was not found");
  }

  private List<Path> candidates(String program) {
    try {
      if (program.contains("/")) {
        return List.of(directory.resolve(program));
      }
      return Arrays.stream(requireNonNullElse(path, "/bin:/usr/bin").split(":", -1))
          .map(folder -> directory.resolve(folder).resolve(program))
          .toList();
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  private static boolean isRunnable(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
