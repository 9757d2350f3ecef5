package dev.phaxkit.core.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A process to run, with no shell. By default it gets the caller's environment, a closed stdin and
 * no time limit, and its output is kept in bounded memory.
 *
 * <p>phax has this runner of its own, where providers and tests use ZT-Exec, because it runs other
 * people's programs. ZT-Exec buffers output without a limit, and stops only the direct child, so a
 * runaway provider could fill the memory or leave its descendants running.
 */
public final class Launch {
  private final List<String> command;
  private final Path directory;
  private final List<Consumer<Map<String, String>>> environmentEdits = new ArrayList<>();
  private byte[] input = new byte[0];
  private boolean attached;
  private @Nullable Duration limit;
  private @Nullable OutputStream stdout;
  private @Nullable OutputStream stderr;
  private Consumer<ProcessHandle> onStart = process -> {};

  private @Nullable Function<ProcessHandle, Optional<Ending>> watcher;

  private Launch(List<String> command, Path directory) {
    this.command = List.copyOf(command);
    this.directory = directory;
  }

  public static Launch of(List<String> command, Path directory) {
    return new Launch(command, directory);
  }

  public Launch input(byte[] bytes) {
    input = bytes;
    return this;
  }

  public Launch limit(@Nullable Duration duration) {
    limit = duration;
    return this;
  }

  /** Edit the child's environment. The program is looked up on the PATH that results. */
  public Launch environment(Consumer<Map<String, String>> edit) {
    environmentEdits.add(edit);
    return this;
  }

  /** Stream stdout, of any size, to a sink that the caller closes, instead of keeping it. */
  public Launch stdoutTo(OutputStream sink) {
    stdout = sink;
    return this;
  }

  /** Stream stderr to a sink as well as keeping its ends. Both streams may share one sink. */
  public Launch stderrTo(OutputStream sink) {
    stderr = sink;
    return this;
  }

  /** Look at it several times a second while it runs. An ending that is returned stops it. */
  public Launch watchedBy(Function<ProcessHandle, Optional<Ending>> check) {
    watcher = check;
    return this;
  }

  /** Give it this process's own stdin, stdout and stderr, so that a person can use it. */
  public Launch attached() {
    attached = true;
    return this;
  }

  public Launch onStart(Consumer<ProcessHandle> listener) {
    onStart = listener;
    return this;
  }

  /**
   * Run it to its end.
   *
   * @throws UncheckedIOException if a sink cannot be written, after stopping the process
   */
  public Outcome run() {
    long start = System.nanoTime();
    ProcessBuilder builder = new ProcessBuilder().directory(directory.toFile());
    if (attached) {
      builder.inheritIO();
    }
    Map<String, String> environment = builder.environment();
    CallerEnvironment.restore(environment);
    GitVariables.fitTo(directory, environment);
    for (Consumer<Map<String, String>> edit : environmentEdits) {
      edit.accept(environment);
    }
    CallerEnvironment.mark(environment);
    Programs programs = new Programs(directory, environment.get("PATH"));
    Process process;
    try {
      process = Children.start(builder.command(programs.resolve(command)));
    } catch (IOException e) {
      Ending ending = new Ending.NotStarted(programs.whyNotStarted(command, e));
      return new Outcome(ending, new byte[0], "", Duration.ZERO);
    }
    try {
      Children.announce(process);
      onStart.accept(process.toHandle());
      return programs.explain(
          command, new RunningProcess(process, input, stdout, stderr).await(limit, watcher, start));
    } finally {
      Children.release(process);
    }
  }
}
