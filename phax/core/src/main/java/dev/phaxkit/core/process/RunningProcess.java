package dev.phaxkit.core.process;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The three pipes of one running process, and the wait for its end. */
final class RunningProcess {
  // A descendant may keep a pipe open for ever, so we read for under a second after the process
  // exits. We wait in many short steps: with one deadline, a pause of this JVM could use up the
  // time and cut an answer short.
  private static final int DRAIN_SLICES = 16;
  private static final int SLICE_MILLIS = 50;
  private static final int WATCH_MILLIS = 250;

  private final Process process;
  private final LimitedBuffer answer = new LimitedBuffer(Json.MAX_BYTES);
  private final EndsBuffer errors = new EndsBuffer(256 << 10);
  private final Pump stdout;
  private final Pump stderr;

  RunningProcess(
      Process process,
      byte[] input,
      @Nullable OutputStream outSink,
      @Nullable OutputStream errSink) {
    this.process = process;
    stdout =
        new Pump(process, process.getInputStream(), List.of(outSink == null ? answer : outSink));
    stderr =
        new Pump(
            process,
            process.getErrorStream(),
            errSink == null ? List.of(errors) : List.of(errors, errSink));
    stdout.start();
    stderr.start();
    if (input.length == 0) {
      send(input);
    } else {
      Thread writer = new Thread(() -> send(input), "phax-stdin");
      writer.setDaemon(true);
      writer.start();
    }
  }

  Outcome await(
      @Nullable Duration limit,
      @Nullable Function<ProcessHandle, Optional<Ending>> watcher,
      long startNanos) {
    try {
      Ending ending = watcher == null ? awaitExit(limit) : awaitExit(limit, watcher, startNanos);
      Duration duration = Duration.ofNanos(System.nanoTime() - startNanos);
      for (int i = 0; i < DRAIN_SLICES && (stdout.isAlive() || stderr.isAlive()); i++) {
        (stdout.isAlive() ? stdout : stderr).join(SLICE_MILLIS);
      }
      Throwable outFailure = stdout.detach();
      Throwable errFailure = stderr.detach();
      if (answer.overflowed()) {
        return new Outcome(new Ending.Overflowed(), new byte[0], errors.text(), duration);
      }
      rethrow(outFailure == null ? errFailure : outFailure);
      return new Outcome(ending, answer.bytes(), errors.text(), duration);
    } catch (InterruptedException e) {
      ProcessTree.stop(List.of(process.toHandle()));
      Thread.currentThread().interrupt();
      throw new PhaxException(ExitCode.INTERRUPTED, "interrupted");
    }
  }

  // If a pump could not write its output, throw its failure on the caller's thread. Otherwise part
  // of an answer would pass for all of it.
  private static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof IOException e) {
      throw new UncheckedIOException(e);
    } else if (failure instanceof RuntimeException e) {
      throw e;
    } else if (failure instanceof Error e) {
      throw e;
    }
  }

  private Ending awaitExit(@Nullable Duration limit) throws InterruptedException {
    if (limit != null && !process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
      ProcessTree.stop(List.of(process.toHandle()));
      return new Ending.TimedOut(limit);
    }
    return new Ending.Exited(process.waitFor());
  }

  private Ending awaitExit(
      @Nullable Duration limit, Function<ProcessHandle, Optional<Ending>> watcher, long startNanos)
      throws InterruptedException {
    while (!process.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
      Optional<Ending> ending =
          limit != null && System.nanoTime() - startNanos > limit.toNanos()
              ? Optional.of(new Ending.TimedOut(limit))
              : watcher.apply(process.toHandle());
      if (ending.isPresent()) {
        ProcessTree.stop(List.of(process.toHandle()));
        return ending.get();
      }
    }
    return new Ending.Exited(process.exitValue());
  }

  private void send(byte[] input) {
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input);
    } catch (IOException ignored) {
      // A process need not read its request: it is judged on its exit and its output.
    }
  }
}
