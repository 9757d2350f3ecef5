package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxIT {
  @Test
  void holdsTheLaunchersAndNoAgent(@TempDir Path temporary) throws IOException {
    Sandbox sandbox = Sandbox.in(temporary).commit();

    assertThat(sandbox.run("phax", "--version").ok().out()).contains(Checkout.VERSION);
    assertThat(sandbox.sh("command -v claude || command -v codex || command -v vibe").out())
        .isEmpty();
    assertThat(sandbox.sh("echo $HOME").out()).isEqualTo(sandbox.home() + "\n");
  }
}
