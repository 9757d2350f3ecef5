package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ToolTest {
  @TempDir Path folder;

  @Test
  void aToolHasItsFolderItsVariablesAClosedStdinAndTwoSeparateStreams() throws Exception {
    ToolRun run =
        sh("cat; pwd -P; echo $WORD >&2; exit 4").in(folder).withVariable("WORD", "hi").run();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.stdout()).isEqualTo(folder.toRealPath() + "\n");
    assertThat(run.stderr()).isEqualTo("hi\n");
  }

  @Test
  void aToolThatCannotStartIsADeclineWithARemedy() {
    assertThatThrownBy(() -> Tool.of("./no-such-linter").in(folder).run())
        .isInstanceOfSatisfying(
            DeclineException.class,
            decline -> assertThat(decline.remedy()).startsWith("Install `./no-such-linter`"))
        .hasMessageStartingWith("cannot start `./no-such-linter`: ");
  }

  @Test
  void aToolThatItsLauncherCannotFindIsADeclineToo() throws Exception {
    assertThat(sh("./no-such-linter").run().noReport("wrote nothing"))
        .isInstanceOf(DeclineException.class);
    assertThat(sh("echo /bin/python3: No module named mypy >&2; exit 1").run().noReport("is mute"))
        .isInstanceOf(DeclineException.class);
    assertThat(sh("echo \"Error: No module named 'app'\" >&2; exit 1").run().noReport("is mute"))
        .isInstanceOf(ToolFailedException.class);
  }

  @Test
  void aLateToolIsStopped() {
    assertThatThrownBy(() -> sh("exec sleep 600").within(Duration.ofMillis(100)).run())
        .isInstanceOf(ToolFailedException.class)
        .hasMessageContaining("was stopped at its time limit");
  }

  @Test
  void aSinkThatThrowsStopsTheToolAndItsChildren() throws Exception {
    StringBuilder child = new StringBuilder();
    OutputStream firstLineOnly =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            if (b == '\n') {
              throw new IOException("enough");
            }
            child.append((char) b);
          }
        };

    assertThatThrownBy(() -> sh("sleep 600 & echo $!; wait").run(firstLineOnly))
        .hasMessage("enough");
    // A killed child that nobody has reaped yet shows as a zombie.
    assertThat(Tool.of("ps", "-o", "stat=", "-p", child.toString()).run().stdout().strip())
        .matches("|Z.*");
  }

  @Test
  void endlessOutputIsRefusedAtTheLimit() {
    assertThatThrownBy(() -> Tool.of("cat", "/dev/zero").run())
        .isInstanceOf(DeclineException.class)
        .hasMessageContaining("64 MiB");
  }

  @Test
  void aLongStderrKeepsItsStartAndEnd() throws Exception {
    String stderr = sh("{ echo first; head -c 999999 /dev/zero; echo last; } >&2").run().stderr();

    assertThat(stderr).startsWith("first\n").endsWith("last\n").hasSizeLessThan(66_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{\"line\":3,\"text\":\"\\\"]\"}]",
        "\uFEFF[\r\n {\"line\": 3}\r\n]\r\n",
        "\n> lint\n> eslint {src,test}\n[INFO] start\n[1/2] go\n{\"a\", 1},\n[{\"line\":3}]\n1 issue [x]\n"
      })
  void jsonIsFoundAmongOtherLines(String output) throws Exception {
    JsonValue first = printing(output).json().items().get(0);

    assertThat(first.get("line").integer()).isEqualTo(3);
    assertThat(first.get("end").get("line").isPresent()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          all clean               | it printed no JSON
          [{"line":3},{"line"     | its JSON cannot be read
          {"problems":[]}         | its JSON is not an array
          [{"row":3}]             | [0].line in its JSON is missing or null
          [{"line":"3"}]          | [0].line in its JSON is not a whole number
          """)
  void jsonOfAnotherShapeFailsWithTheOutput(String output, String problem) {
    assertThatThrownBy(() -> printing(output).json().items().get(0).get("line").integer())
        .isInstanceOf(ToolFailedException.class)
        .hasMessageContainingAll(problem, "Its stdout:\n" + output);
  }

  private ToolRun printing(String output) throws Exception {
    return Tool.of("cat", Files.writeString(folder.resolve("out"), output).toString()).run();
  }

  private static Tool sh(String script) {
    return Tool.of("sh", "-c", script);
  }
}
