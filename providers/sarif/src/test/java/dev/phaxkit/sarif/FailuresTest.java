package dev.phaxkit.sarif;

import static dev.phaxkit.sarif.Linted.log;
import static dev.phaxkit.sarif.Linted.places;
import static dev.phaxkit.sarif.Linted.read;
import static dev.phaxkit.sarif.Linted.result;
import static dev.phaxkit.sarif.Linted.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.sarif.log.LintLog;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A linter that did not do its job never passes. */
class FailuresTest {
  private Linted project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws Exception {
    project = Linted.in(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                   | 0   | printed no SARIF log
          All clean                                            | 0   | name that with --file
          {'problems':[]}                                      | 0   | printed no SARIF log
          {'runs':[{'results':[                                | 0   | is cut off
          {'runs':[{'results':[]}]}{                           | 0   | is cut off
          {'runs':[{'results':[nope]}]}                        | 0   | its JSON cannot be read
          {'runs':[]}                                          | 0   | holds no run
          {'runs':null}                                        | 0   | holds no run
          {'runs':[{'tool':{}}]}                               | 0   | no list of results
          {'runs':[{'results':[3]}]}                           | 0   | runs[0].results[0] in its JSON is not an object
          {'version':'1.0.0','runs':[{'results':[]}]}          | 0   | only 2.1.0
          {'runs':[{'results':[]}]}                            | 2   | no result in its SARIF log explains
          {'runs':[{'results':[{'suppressions':[{}]}]}]}       | 1   | no result in its SARIF log explains
          {'runs':[{'results':[{'level':'note'}]}]}            | 137 | may have stopped early
          {'runs':[{'results':[{'level':'note'}]}]}            | 1   | --findings-exit 1
          {'runs':[{'results':[],'externalPropertyFileReferences':{'results':[{}]}}]} | 0 | another file
          """)
  void itFailsWithItsOutput(String stdout, int exitCode, String problem) throws Exception {
    Reply reply =
        project
            .printing(stdout)
            .call("gate-report --level error", "cat ../log; echo Oops >&2; exit " + exitCode, "");

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stdout()).isEmpty();
    assertThat(reply.stderr()).contains(problem, "with code " + exitCode, "Its stderr:\nOops");
  }

  @ParameterizedTest
  @CsvSource({
    "node_modules/.bin/eslint ., 1, true",
    "npx eslint ., 2, false",
    "env A=b uv run python3 -m mypy, 1, true",
    "uv run --all-packages --group lint ruff check, 1, true",
    "uv run --with mypy make types, 1, false",
    "pdm run mypy src, 1, true",
    "yarn run -T -B tsc --noEmit, 2, true",
    "java -jar checkstyle-10-all.jar, 3, true",
    "mvn checkstyle:check, 3, false",
    "npm run eslint, 1, false",
    "pnpm -r exec eslint, 1, false",
    "tsc --noEmit, 2, true",
    "tsc -b, 2, false",
    "cargo clippy, 101, false"
  })
  void onlyALintersOwnCodeIsKnownToMeanFindings(String command, int exitCode, boolean known) {
    assertThat(KnownLinters.meansFindings(List.of(command.split(" ", -1)), exitCode, 3))
        .isEqualTo(known);
  }

  @Test
  void aResultInPhaxsOwnFolderIsLeftOutUnlessItMayHideOthers() throws Exception {
    project.printing(
        log(
            result("format", ".phax-context/a.md", 1),
            result("format", "ROOT/.phax-context/b.json", 1),
            result("parse", ".phax-context/c.js", 1),
            result("format", ".phax-context/../d.js", 1),
            result("format", "src/.phax-context/e.js", 1)));

    assertThat(places(project.gate("cat ../log")))
        .containsExactlyInAnyOrder(
            "parse .phax-context/c.js:1", "format d.js:1", "format src/.phax-context/e.js:1");
  }

  @Test
  void resultsInPhaxsOwnFolderExcuseOnlyACodeThatMeansFindings() throws Exception {
    project.printing(log(result("format", ".phax-context/a.md", 1)));
    String linter = "cat ../log; exit 1";

    assertThat(places(project.call("gate-report --findings-exit 1", linter, ""))).isEmpty();
    assertThat(project.gate(linter).stderr()).contains("may have stopped early");
  }

  @Test
  void oneThatCannotStartIsRefusedEvenBehindAShell() throws Exception {
    Reply direct = Main.provider(List.of("gate-report", "--", "./lint"), project.root()).call("");

    assertThat(refusal(direct).remedy()).startsWith("Install `./lint`");
    assertThat(refusal(project.gate("./lint")).reason()).startsWith("the tool could not start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'results':[],", ""})
  void oneThatReportsAFailureAtNoFileIsRefused(String results) throws Exception {
    project.printing(
        run(
            results
                + "'invocations':[{'executionSuccessful':false,"
                + "'toolConfigurationNotifications':[{'message':{'text':'No licence.'}}]}]"));

    assertThat(refusal(project.gate("cat ../log")).reason())
        .isEqualTo("linter reports that it failed: No licence.");
  }

  @Test
  void onlyTheFilesThatThisRunWroteAreRead() throws Exception {
    String options = "gate-report --file **/*.sarif";
    String writeIt = "mkdir -p a/out; cp ../log a/out/x.sarif";
    project.write("old.sarif", "{").printing(log(result("r", "a.js", 1)));

    Reply first = project.call(options, writeIt, "");
    Reply idle = project.call(options, "true", "");

    assertThat(places(first)).containsExactly("r a.js:1");
    assertThat(first.stdout()).contains("this run did not write them: old.sarif");
    assertThat(idle.exitCode()).isEqualTo(1);
    assertThat(idle.stderr()).contains("a/out/x.sarif is stale");
    assertThat(places(project.call(options, writeIt, ""))).containsExactly("r a.js:1");
  }

  @Test
  void aLogPastALimitIsRefused() throws Exception {
    String sparse = "dd if=/dev/null of=big.sarif bs=1048576 seek=257";
    project.printing(log("{}" + ",{}".repeat(LintLog.MAX_RESULTS)));

    assertThat(refusal(project.call("gate-report --file big.sarif", sparse, "")).reason())
        .contains("256 MiB");
    assertThat(refusal(project.gate("cat ../log")).reason()).contains("500,000 results");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          orient -- x                        | must be gate-report or brief
          gate-report ruff check             | give the linter's command after --
          gate-report --level fatal -- x     | --level takes none, note, warning or error
          gate-report --changed -- x         | --changed takes lines or files
          gate-report --file a/**.sarif -- x | --file "a/**.sarif"
          gate-report --timeout 0 -- x       | --timeout takes
          gate-report --quiet -- x           | there is no option --quiet
          gate-report --format json -- x     | --format takes sarif, gnu
          gate-report --pattern (?<f>.*) -- x | needs the group (?<file>
          gate-report --pattern ( -- x       | is no regular expression
          gate-report --findings-exit 0 -- x | --findings-exit takes
          brief -- x --dir={files}           | a word of its own
          """)
  void aBadCommandLineSaysWhatIsWrong(String line, String problem) {
    assertThatThrownBy(() -> Main.provider(List.of(line.split(" ", -1)), project.root()))
        .hasMessageContaining(problem);
  }

  private static GateReport.Refused refusal(Reply reply) throws Exception {
    return (GateReport.Refused) read(GateFormat.REPORT, reply);
  }
}
