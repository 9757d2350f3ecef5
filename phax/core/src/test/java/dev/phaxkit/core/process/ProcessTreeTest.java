package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessTreeTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void aProcessThatHasEndedIsNotRunningThoughNobodyReapsIt() throws IOException {
    // cat reaps no child, and echoes a line only once it has replaced the shell, which would.
    Process parent = new ProcessBuilder("sh", "-c", "sleep 600 & exec cat").start();
    try (BufferedReader echoed = parent.inputReader(UTF_8)) {
      parent.outputWriter(UTF_8).append("ready\n").flush();
      assertThat(echoed.readLine()).isEqualTo("ready");
      ProcessHandle child = parent.children().findAny().orElseThrow();
      assertThat(ProcessTree.isRunning(child)).isTrue();

      ProcessTree.stop(List.of(child));

      assertThat(child.isAlive()).isTrue();
      assertThat(ProcessTree.isRunning(child)).isFalse();
    } finally {
      ProcessTree.stop(List.of(parent.toHandle()));
    }
  }
}
