package dev.phaxkit.core.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProviderTest {
  @TempDir Path folder;

  private Answer<ArchitectureReport> ask(String script, Duration limit) throws IOException {
    TestTree.in(folder).write("p.sh", script);
    return new DeclaredProvider("architecture provider", new Command("sh  p.sh"), folder, limit)
        .ask(ArchitectureFormat.EXCHANGE, ArchitectureRequest.of());
  }

  @Test
  void theRequestIsOneCompactLine() throws IOException {
    String report = Json.compact(ArchitectureFormat.REPORT.write(ArchitectureReport.of("b")));

    assertThat(ask("cat >request; echo '" + report + "'", Duration.ofMinutes(1)).orFail())
        .isEqualTo(ArchitectureReport.of("b"));
    assertThat(Files.readString(folder.resolve("request")))
        .isEqualTo(
            "{\"$schema\":\"https://docs.phax.run/schemas/architecture-request/0.26.0.json\",\"files\":null}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      echo {}; exit 3 | ` exited with code 3`
      printf 'a\\n  b\\n' >&2; exit 3 | ` exited with code 3: a b`
      true | ` returned invalid JSON: it is empty`
      echo {} | : $schema: is missing; this phax reads https://docs.phax.run/schemas/architecture-report/0.26.0.json
      """)
  void aFailureIsOneLineThatStartsWithTheProvider(String script, String rest) throws IOException {
    assertThat(ask(script, Duration.ofMinutes(1)))
        .isEqualTo(new Answer.Failed<>("architecture provider" + rest));
  }

  @Test
  void aTimeoutNamesTheLimitAndTheCommand() throws IOException {
    assertThat(ask("exec sleep 300", Duration.ofMillis(50)))
        .isEqualTo(new Answer.Failed<>("architecture provider timed out after 50ms: sh  p.sh"));
  }
}
