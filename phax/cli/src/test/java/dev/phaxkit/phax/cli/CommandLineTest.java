package dev.phaxkit.phax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Terminal;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CommandLineTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private ExitCode run(String... words) {
    return Main.run(List.of(words), Path.of("/no/such/folder"), new Terminal(out, err));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--help", "help", "help architecture", "architecture -h", "validate --help"})
  void helpNeedsNoWorkingTreeAndShowsExamples(String line) {
    assertThat(run(line.split(" ", -1))).isEqualTo(ExitCode.OK);
    assertThat(out.toString(UTF_8)).startsWith("Usage: phax").contains("Examples:\n  phax ");
  }

  @ParameterizedTest
  @CsvSource({
    "architectur, did you mean phax architecture?",
    "architecture --nope, '--nope'",
    "validate extra, 'extra'"
  })
  void aWrongCommandLineIsOneLineAndExitTwo(String line, String reason) {
    assertThat(run(line.split(" ", -1))).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(out.size()).isZero();
    assertThat(err.toString(UTF_8)).startsWith("✗ phax").contains(reason).hasLineCount(1);
  }

  @Test
  void aPathMayStartWithAnAtSignOrAfterTwoDashesWithADash() {
    CommandLine parser = Arguments.parser(new ArchitectureCommand());

    assertThat(Arguments.paths(Arguments.parse(parser, List.of("@pom.xml", "\"q\"", "--", "-h"))))
        .containsExactly("@pom.xml", "\"q\"", "-h");
  }
}
