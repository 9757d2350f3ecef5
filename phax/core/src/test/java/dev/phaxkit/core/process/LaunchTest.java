package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LaunchTest {
  @TempDir Path folder;

  private Launch sh(String script) {
    return Launch.of(List.of("sh", "-c", script), folder);
  }

  @Test
  void theStreamsStayApartAndTheExitCodeIsKept() {
    Outcome outcome = sh("cat; echo why >&2; exit 3").input("é".getBytes(UTF_8)).run();

    assertThat(outcome.ending()).isEqualTo(new Ending.Exited(3));
    assertThat(outcome.stdoutText()).isEqualTo("é");
    assertThat(outcome.stderr()).isEqualTo("why\n");
  }

  @Test
  void aLargeRequestIsEchoedWithNoDeadlock() {
    byte[] request = new byte[4 << 20];
    new Random(1).nextBytes(request);

    assertThat(Arrays.mismatch(sh("cat").input(request).run().stdout(), request)).isEqualTo(-1);
  }

  @Test
  void aProcessThatNeverReadsIsJudgedOnItsOutput() {
    Outcome outcome = sh("echo done").input(new byte[4 << 20]).run();

    assertThat(outcome.succeeded()).isTrue();
    assertThat(outcome.stdoutText()).isEqualTo("done\n");
  }

  @Test
  void aTimeoutEndsDescendantsThatIgnoreTerm() {
    Duration limit = Duration.ofSeconds(2);
    Outcome outcome = sh("trap '' TERM; sleep 300 & echo $!; wait").limit(limit).run();

    assertThat(outcome.ending()).isEqualTo(new Ending.TimedOut(limit));
    assertThat(Pids.isRunning(outcome.stdoutText())).isFalse();
  }

  @Test
  void aDaemonThatHoldsThePipeIsLeftAloneAndDoesNotHoldTheAnswer() {
    Outcome outcome = sh("sleep 300 & echo $!").run();
    try {
      assertThat(outcome.succeeded()).isTrue();
      assertThat(Pids.isRunning(outcome.stdoutText())).isTrue();
    } finally {
      ProcessHandle.of(Long.parseLong(outcome.stdoutText().strip()))
          .ifPresent(ProcessHandle::destroy);
    }
  }

  @Test
  void anEndlessAnswerIsStopped() {
    assertThat(sh("exec cat /dev/zero").run().ending()).isEqualTo(new Ending.Overflowed());
  }

  @Test
  void aLongStderrKeepsItsFirstAndLastThousandCharacters() {
    Outcome outcome =
        sh("{ printf first; head -c 3000000 /dev/zero | tr '\\0' x; printf last; } >&2").run();

    assertThat(outcome.foldedStderr())
        .isEqualTo("first" + "x".repeat(995) + " … " + "x".repeat(996) + "last");
  }

  @Test
  void aSinkThatFailsStopsTheProcessAndIsReported() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };

    assertThatThrownBy(() -> sh("echo a; sleep 300").stdoutTo(full).run())
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("No space left");
  }

  @Test
  void theCallersVariablesComeBackAsTheyWere() {
    Map<String, String> environment =
        new HashMap<>(
            Map.of(
                "LC_ALL",
                "C.UTF-8",
                "PHAX_CALLER_LC_ALL",
                "",
                "PHAX_CALLER_A",
                "=",
                "PHAX_CALLER_B",
                "==b"));

    CallerEnvironment.restore(environment);

    assertThat(environment).isEqualTo(Map.of("A", "", "B", "=b"));
  }
}
