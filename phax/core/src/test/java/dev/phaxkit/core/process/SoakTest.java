package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SoakTest {
  private static final Duration SHORT = Duration.ofMillis(300);

  @TempDir Path folder;

  @Test
  @Timeout(600)
  void fiveHundredMixedCallsGiveNoWrongAnswerAndLeaveNothing() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      List<Callable<Object>> calls =
          IntStream.range(0, 500).mapToObj(n -> Executors.callable(() -> call(n))).toList();
      for (Future<Object> call : pool.invokeAll(calls)) {
        call.get();
      }
    } finally {
      pool.shutdownNow();
    }

    assertThat(Files.readAllLines(folder.resolve("pids")))
        .hasSizeGreaterThan(400)
        .noneMatch(Pids::isRunning);
    assertThat(ProcessHandle.current().descendants()).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("pids");
  }

  private void call(int number) {
    switch (number % 20) {
      case 0, 10 -> expect("exec sleep 300", SHORT, new Ending.TimedOut(SHORT));
      case 3 -> expect("sleep 300 & echo $! >>pids; wait", SHORT, new Ending.TimedOut(SHORT));
      case 7 -> expect("trap '' TERM; exec sleep 300", SHORT, new Ending.TimedOut(SHORT));
      case 13 -> expect("exec cat /dev/zero >&2", SHORT, new Ending.TimedOut(SHORT));
      case 17 -> expect("exec cat /dev/zero", Duration.ofMinutes(1), new Ending.Overflowed());
      default -> {
        String request = ("call " + number + "\n").repeat(number * 20);
        Outcome outcome =
            launch("cat").input(request.getBytes(UTF_8)).limit(Duration.ofMinutes(1)).run();
        assertThat(outcome.ending()).isEqualTo(new Ending.Exited(0));
        assertThat(outcome.stdoutText()).isEqualTo(request);
      }
    }
  }

  private void expect(String script, Duration limit, Ending ending) {
    assertThat(launch(script).limit(limit).run().ending()).as(script).isEqualTo(ending);
  }

  private Launch launch(String script) {
    return Launch.of(List.of("sh", "-c", "echo $$ >>pids; " + script), folder)
        .environment(env -> env.put("TMPDIR", folder.toString()));
  }
}
