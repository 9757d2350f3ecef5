package dev.phaxkit.sarif;

import static dev.phaxkit.sarif.Linted.checked;
import static dev.phaxkit.sarif.Linted.places;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The formats other than SARIF. The tool is {@code sh}, so that is the rule where it gives none.
 */
class FormatsTest {
  private Linted project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws Exception {
    project = Linted.in(folder).write("a b.x", "").write("web/c.x", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          --format gnu   | a b.x:3: error: Bad type  [arg-type]              | arg-type a b.x:3 Bad type
          --format gnu   | ./web/c.x:3:7: note: Quote it. [SC2086]           | SC2086 web/c.x:3 Quote it.
          --format gnu   | web/c.x:3:7: error[E0308]: mismatched             | E0308 web/c.x:3 mismatched
          --format gnu   | web/c.x:3:80: E501 line too long                  | E501 web/c.x:3 line too long
          --format gnu   | web/c.x:3:7:3:9: warning: got list[int]           | sh web/c.x:3 got list[int]
          --format gnu   | web/c.x:3:\033[1m no way\033[0m⏎\thave (int)      | sh web/c.x:3 no way have (int)
          --format gnu   | web/c.x:3:1: Empty (block-no-empty) [error]       | block-no-empty web/c.x:3 Empty
          --format gnu   | web/c.x:3:1: No var. [Error/no-var]               | no-var web/c.x:3 No var.
          --format gnu   | vet: gone/d.go:3:1: undefined: x                  | sh gone/d.go:3 undefined: x
          --format gnu   | web/c.x: Unknown option                           | sh web/c.x Unknown option
          --format tsc   | a b.x(3,7): error TS2322: No.⏎  Because.          | TS2322 a b.x:3 No. Because.
          --format tsc   | web/c.x:3:7 - error TS2322: No.⏎⏎3 let a⏎  ~~     | TS2322 web/c.x:3 No.
          --format tsc   | error TS18003: No inputs.                         | TS18003 phax.json No inputs. [The linter named no file for this.]
          --format files | > npm⏎[error]⏎a b.x                               | sh a b.x sh would change this file. Format it.
          --format files --in web | c.x                                      | sh web/c.x sh would change this file. Format it.
          --format checkstyle | Go⏎<?xml version="1.0"?><checkstyle><file name="web/c.x"><error line="3" source="R" message="a &lt; b"/><error severity="ignore"/></file></checkstyle>Done | R web/c.x:3 a < b
          --pattern ^(?<rule>\\w+)\\s(?P<file>\\S+)@(?<line>\\d+)-(?<endLine>\\d+):(?<message>.*) | R web/c.x@3-4: No. | R web/c.x:3-4 No.
          """)
  void aResultIsReadFromEitherStreamWithAnyLineEnding(String options, String output, String finding)
      throws Exception {
    project.write("../log", "\uFEFF" + output.replace("⏎", "\r\n") + "\r\n");
    String log = project.root().resolveSibling("log").toString();

    for (String script : new String[] {"cat " + log, "cat " + log + " >&2; exit 1"}) {
      assertThat(checked(project.call("gate-report " + options, script, "")).findings())
          .map(each -> each.rule() + " " + each.location() + " " + each.message())
          .containsExactly(finding);
    }
  }

  @Test
  void aNoteWithNoRuleBelongsToTheResultBeforeIt() throws Exception {
    project.write(
        "../log", "web/c.x:3: error: Wrong call  [call-arg]\na b.x:1: note: defined here\n");

    assertThat(checked(project.call("gate-report --format gnu", "cat ../log", "")).findings())
        .singleElement()
        .extracting(Finding::related)
        .isEqualTo(List.of(new Finding.Related(Span.of("a b.x", 1), "defined here")));
  }

  @Test
  void linesThatHoldNoResultAreCountedForTheReviewer() throws Exception {
    project.write("../log", "12:30:45: started\nhttp://localhost:80: up\n# pkg\n\n");

    Reply reply = project.call("gate-report --format gnu", "cat ../log", "");

    assertThat(places(reply)).isEmpty();
    assertThat(checked(reply).review())
        .map(GateReport.ReviewNote::note)
        .containsExactly("2 lines of output were not read, such as: 12:30:45: started");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gnu", "tsc", "files", "checkstyle"})
  void aNonZeroExitWithNothingReadableFailsWithTheOutput(String format) {
    Reply reply = project.call("gate-report --format " + format, "echo Bad config; exit 1", "");

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains("Its stdout:\nBad config");
  }

  @Test
  void aCheckstyleReportThatIsCutOffFails() {
    assertThat(
            project
                .call("gate-report --format checkstyle", "echo '<checkstyle><file>'", "")
                .stderr())
        .contains("cut off");
  }

  @Test
  void onlyMakesFilesTheMatchingFilesOfTheFolder() throws Exception {
    project.write("web/d.y", "").commit();

    assertThat(
            places(project.call("gate-report --format files --in web --only **/*.x", "ls $@", "")))
        .containsExactly("sh web/c.x");
    assertThat(project.call("gate-report --only *.z", "true", "").stdout()).contains("refused");
  }
}
