package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** End cleanly when the pipe, the disk or git lets a tool down. */
class HostileMachineIT {
  private Sandbox box;

  @BeforeEach
  void declareAProviderWithALongAnswer(@TempDir Path temporary) throws IOException {
    String body = "a line\\n".repeat(50_000);
    box =
        Sandbox.in(temporary)
            .write("phax.json", "{\"architecture\":{\"command\":\"cat report\"}}")
            .write(
                "report",
                "{\"$schema\":\"https://docs.phax.run/schemas/architecture-report/0.26.0.json\",\"parts\":[],\"body\":\""
                    + body
                    + "\"}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"phax architecture", "phax-conformance call --hook architecture"})
  void aReaderThatLeavesEarlyIsNoFailure(String command) throws IOException {
    Ran ran = box.sh("{ " + command + "; echo $? >exit; } | head -1");

    assertThat(ran.out()).hasLineCount(1);
    assertThat(ran.err()).isEmpty();
    assertThat(box.read("exit")).isEqualTo("0\n");
  }

  @ParameterizedTest
  @CsvSource({
    "phax architecture >/dev/full, 1",
    "phax --help >/dev/full, 1",
    "phax-conformance schema architecture-report >/dev/full, 2",
    "phax-conformance check >/dev/full, 2"
  })
  void aFullDiskIsOneLineAndAFailure(String command, int exit) throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")), "needs /dev/full");

    assertThat(box.sh(command).exits(exit).err())
        .startsWith("✗")
        .contains("No space left on device")
        .hasLineCount(1);
  }

  @Test
  void aClosedStdoutIsOneLineAndAFailure() throws IOException {
    assertThat(box.sh("phax architecture >&-").exits(1).err())
        .startsWith("✗ cannot write to stdout")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "phax, architecture, 1",
    "phax, validate, 2",
    "phax, ls, 1",
    "phax-conformance, check, 2"
  })
  void aMissingGitIsOneLine(String tool, String command, int exit) throws IOException {
    Ran ran = box.env("PATH", Checkout.BIN.toString()).run(tool, command).exits(exit);

    assertThat(ran.err()).startsWith("✗").contains("git was not found on PATH").hasLineCount(1);
  }
}
