package dev.phaxkit.sdk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program for a provider to run, such as a linter. It gets no shell and a closed stdin.
 *
 * <pre>{@code
 * ToolRun run = Tool.of("eslint", "--format", "json", ".").within(Duration.ofMinutes(2)).run();
 * }</pre>
 */
public final class Tool {
  private static final int MAX_KEPT_BYTES = 64 << 20;

  private final List<String> command;
  private final Path directory;

  /** A null value takes the variable out of the environment. */
  private final Map<String, @Nullable String> variables;

  private final Duration limit;
  private final String input;

  private Tool(
      List<String> command,
      Path directory,
      Map<String, @Nullable String> variables,
      Duration limit,
      String input) {
    this.command = command;
    this.directory = directory;
    this.variables = variables;
    this.limit = limit;
    this.input = input;
  }

  /** Name a program and its arguments. It runs in the current directory, for up to 10 minutes. */
  public static Tool of(String... command) {
    return of(List.of(command));
  }

  /** Name a program and its arguments. It runs in the current directory, for up to 10 minutes. */
  public static Tool of(List<String> command) {
    if (command.isEmpty()) {
      throw new IllegalArgumentException("A tool's command needs at least the program's name");
    }
    return new Tool(
        List.copyOf(command), CallDirectory.current(), new HashMap<>(), Duration.ofMinutes(10), "");
  }

  /** Return this tool with another working directory. */
  public Tool in(Path directory) {
    return new Tool(command, directory, variables, limit, input);
  }

  /** Return this tool with another time limit. */
  public Tool within(Duration limit) {
    return new Tool(command, directory, variables, limit, input);
  }

  /** Return this tool with one more environment variable. It inherits all others. */
  public Tool withVariable(String name, String value) {
    Map<String, @Nullable String> more = new HashMap<>(variables);
    more.put(name, value);
    return new Tool(command, directory, more, limit, input);
  }

  Tool without(List<String> names) {
    Map<String, @Nullable String> more = new HashMap<>(variables);
    names.forEach(name -> more.put(name, null));
    return new Tool(command, directory, more, limit, input);
  }

  Tool withInput(String input) {
    return new Tool(command, directory, variables, limit, input);
  }

  /**
   * Run it to its end, whatever its exit code.
   *
   * @throws DeclineException if it cannot start, or prints more than 64 MiB on stdout
   * @throws ToolFailedException if it passes its time limit; it is stopped, with all it started
   */
  public ToolRun run() throws IOException, InterruptedException {
    ByteArrayOutputStream kept =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            if (length > MAX_KEPT_BYTES - count) {
              throw new DeclineException(
                  "`" + command.get(0) + "` printed more than the limit of 64 MiB",
                  "Run it on fewer files, or have it report less.");
            }
            super.write(bytes, offset, length);
          }
        };
    return run(kept).withStdout(kept.toByteArray());
  }

  /**
   * Run it as {@link #run()} does, but hand over its stdout as it comes, however long. The result
   * then has only the start and end of stdout, which is enough for {@link ToolRun#failure}.
   *
   * @param stdout is not closed; if it throws, the tool is stopped and this method throws the same
   */
  public ToolRun run(OutputStream stdout) throws IOException, InterruptedException {
    return run(stdout, OutputStream.nullOutputStream());
  }

  /** Run it as {@link #run(OutputStream)} does, and hand over its stderr in the same way. */
  public ToolRun run(OutputStream stdout, OutputStream stderr)
      throws IOException, InterruptedException {
    return new ToolProcess(command, input, stdout, stderr).run(directory, variables, limit);
  }
}
