package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressLineTest {
  @Test
  void aTerminalIsShownTheCaseThatIsRunningAndThenAClearLine(@TempDir Path temporary)
      throws IOException {
    ScratchRepository repository = new ScratchRepository(temporary).provider("take; sound");
    String[] check = "check --quick --hook scopes -- ./p.sh scopes".split(" ");
    ByteArrayOutputStream err = new ByteArrayOutputStream();

    Main.run(
        List.of(check),
        new Console(
            repository.root(),
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            err,
            true));

    assertThat(err.toString(UTF_8))
        .containsPattern("1/\\d+, \\d+ s  scopes/time-limit")
        .endsWith("\r\033[K");
    assertThat(repository.kit(check).err()).isEmpty();
  }
}
