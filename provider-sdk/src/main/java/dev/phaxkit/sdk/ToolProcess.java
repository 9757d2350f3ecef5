package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.listener.ProcessListener;

/** One run of a tool. Only this class uses ZT-Exec, so a provider that runs none never loads it. */
final class ToolProcess {
  /** The prefix under which our launchers save each variable that they change for the JVM. */
  private static final String SAVED = "PHAX_CALLER_";

  static {
    // ZT-Exec logs through SLF4J, which would warn on stderr that the program has no log binding.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
  }

  private final List<String> command;
  private final String input;
  private final OutputStream stdoutSink;
  private final OutputStream stderrSink;
  private final Excerpt stdout = new Excerpt();
  private final Excerpt stderr = new Excerpt();
  private final CountDownLatch endedOrSinkFailed = new CountDownLatch(1);
  private volatile @Nullable Exception sinkFailure;

  ToolProcess(
      List<String> command, String input, OutputStream stdoutSink, OutputStream stderrSink) {
    this.input = input;
    this.command = command;
    this.stdoutSink = stdoutSink;
    this.stderrSink = stderrSink;
  }

  ToolRun run(Path directory, Map<String, @Nullable String> variables, Duration limit)
      throws IOException, InterruptedException {
    Process process = start(directory, variables);
    Thread stopAtExit = new Thread(() -> stop(process));
    Runtime.getRuntime().addShutdownHook(stopAtExit);
    boolean inTime;
    try {
      inTime = endedOrSinkFailed.await(limit.toMillis(), MILLISECONDS) || !process.isAlive();
    } finally {
      stop(process);
      forget(stopAtExit);
    }
    if (sinkFailure instanceof IOException failure) {
      throw failure;
    }
    if (sinkFailure instanceof RuntimeException failure) {
      throw failure;
    }
    int exitCode = process.waitFor();
    endedOrSinkFailed.await();
    ToolRun run = new ToolRun(command, exitCode, stdout.toByteArray(), stderr.toByteArray());
    if (!inTime) {
      long seconds = (limit.toMillis() + 999) / 1000;
      throw run.failureAfter("was stopped at its time limit of " + seconds + " s");
    }
    return run;
  }

  private Process start(Path directory, Map<String, @Nullable String> variables) {
    ProcessExecutor executor =
        new ProcessExecutor(command)
            .directory(directory.toFile())
            .redirectOutput(new Forwarder(stdout, stdoutSink))
            .redirectError(new Forwarder(stderr, stderrSink))
            // A daemon that the tool leaves behind may hold its pipes open for ever.
            .closeTimeout(5, SECONDS)
            .addListener(
                new ProcessListener() {
                  @Override
                  public void afterStop(Process process) {
                    endedOrSinkFailed.countDown();
                  }
                });
    if (!input.isEmpty()) {
      executor.redirectInput(new ByteArrayInputStream(input.getBytes(UTF_8)));
    }
    restoreCallersVariables(executor);
    try {
      return executor.environment(variables).start().getProcess();
    } catch (IOException e) {
      String cause = String.valueOf(Endpoint.rootCause(e).getMessage());
      throw new DeclineException(
          "cannot start `" + command.get(0) + "`: " + cause.replaceFirst("^error=\\d+, ", ""),
          cause.contains("too long")
              ? "Give it fewer arguments, such as a folder in place of its files."
              : "Install `"
                  + command.get(0)
                  + "`, or correct the command. The program must be executable, and on PATH or"
                  + " at that path from the repository's root.");
    }
  }

  private static void restoreCallersVariables(ProcessExecutor executor) {
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      if (variable.getKey().startsWith(SAVED)) {
        // The saved text is "=value", or empty if the caller had not set the variable.
        String saved = variable.getValue();
        executor.environment(variable.getKey(), null);
        executor.environment(
            variable.getKey().substring(SAVED.length()),
            saved.isEmpty() ? null : saved.substring(1));
      }
    }
  }

  // A process that ended by itself keeps its children, since a build daemon is legitimate.
  private static void stop(Process process) {
    if (process.isAlive()) {
      // Children are listed first, because they cannot be found once their parent has died.
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static void forget(Thread shutdownHook) {
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is already running the hook.
    }
  }

  /** Passes output to the caller's stream, and keeps what that stream throws for the caller. */
  private final class Forwarder extends OutputStream {
    private final Excerpt excerpt;
    private final OutputStream sink;

    Forwarder(Excerpt excerpt, OutputStream sink) {
      this.excerpt = excerpt;
      this.sink = sink;
    }

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (sinkFailure != null) {
        return;
      }
      excerpt.write(bytes, offset, length);
      try {
        sink.write(bytes, offset, length);
      } catch (IOException | RuntimeException e) {
        sinkFailure = e;
        endedOrSinkFailed.countDown();
      }
    }
  }
}
