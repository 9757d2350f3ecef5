package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.Reply;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcceptanceTest {
  /**
   * A runner in the style of Vitest, with a test on each line. The test "x" passes if the file
   * built/x exists, and is left out if deselected/x does.
   */
  private static final String RUNNER =
      """
      report=$1 status=0
      { echo '<testsuites><testsuite>'
        while IFS="'" read -r call name rest; do
          [ -e "deselected/$name" ] && continue
          if [ -e "built/$name" ]; then outcome=pass; else outcome=fail; fi
          case $call$outcome in
            'test.skip'*) body='<skipped/>' ;;
            'test(pass' | 'test.fails(fail') body= ;;
            'test(fail' | 'test.fails(pass') body='<failure message="no"/>' status=1 ;;
            *) continue ;;
          esac
          echo "<testcase classname='$2' name='$name'>$body</testcase>"
        done <"$2"
        echo '</testsuite></testsuites>'
      } >"$report"
      exit $status
      """;

  private static final String FILE = "a.test.js";
  private static final String MARKED = "test.fails('a', f)\ntest.fails('b', f)\n";
  private static final String UNMARKED = "test('a', f)\ntest('b', f)\n";

  private Path root;
  private String base;
  private String options = "--mark vitest";
  private String runner = RUNNER;

  @BeforeEach
  void makeARepository(@TempDir Path folder) throws Exception {
    root = Files.createDirectory(folder.toRealPath().resolve("repo"));
    write(".gitignore", "built/\nnode_modules/\n");
    base = commit();
  }

  @Test
  void markedTestsThatFailAreAuthoredAndTheUsersFilesAreUntouched() throws Exception {
    write(FILE, MARKED + "test('c', f)\n");
    write("built/c", "");
    write("node_modules/kept", "");
    runner =
        "pwd >>"
            + root.getParent()
            + "/folders; [ -e node_modules/kept ] && git cat-file -e HEAD || exit 9\n"
            + RUNNER;
    Object before = Files.getAttribute(root.resolve(FILE), "unix:ctime");

    assertThat(findings(authored())).isEmpty();
    assertThat(Files.getAttribute(root.resolve(FILE), "unix:ctime")).isEqualTo(before);
    assertThat(root.resolve("node_modules/kept")).exists();
    assertThat(Path.of(Files.readAllLines(root.resolve("../folders")).get(1))).doesNotExist();
  }

  @Test
  void aTestFileThatIsALinkIsNotWrittenThrough() throws Exception {
    write("../real.js", MARKED);
    Files.createSymbolicLink(root.resolve(FILE), root.resolve("../real.js"));

    assertThat(findings(authored())).isEmpty();
    assertThat(root.resolve(FILE)).hasContent(MARKED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          test('a', f)                                   | built/a      | no-mark a.test.js
          test.fails('a', f)⏎test.fails('b', f)          | built/b      | test-failed a.test.js:2
          test.fails('a', f)⏎test('b', f)                | none         | test-failed a.test.js:2
          test.fails('a', f)⏎test.skip.fails('b', f)     | none         | mark-not-failing a.test.js:2
          test.fails('a', f)⏎test.fails('b', f)          | deselected/b | test-not-run a.test.js:2
          test.fails('a', f)                             | deselected/a | no-tests a.test.js
          """)
  void testsThatProveNothingAreNotAuthored(String source, String extra, String finding)
      throws Exception {
    write(FILE, source.replace('⏎', '\n') + "\n");
    write(extra, "");

    assertThat(findings(authored())).containsExactly(finding);
  }

  @Test
  void aRunnerThatStopsAtTheFirstFailureGetsNoRightTestBlamed() throws Exception {
    write(FILE, MARKED + "test.fails('c', f)\n");
    runner = RUNNER.replace("</testcase>\"", "</testcase>\"; [ $status = 0 ] || break");

    assertThat(findings(authored())).isEmpty();
  }

  @Test
  void everyTestUnderAMarkOfTheModuleMustFail() throws Exception {
    write("test_a.py", "pytestmark = pytest.mark.xfail\ndef test_a(): pass\ndef test_b(): pass\n");
    options = "--mark pytest";
    runner =
        """
        grep -q xfail $2 && a='<skipped/>' || a='<failure/>'
        echo "<a><testcase classname='test_a' name='test_a'>$a</testcase>" >$1
        echo "<testcase classname='test_a' name='test_b'/></a>" >>$1
        """;

    Reply reply = authored("test_a.py");
    runner += "echo '2 passed, 1 deselected'";

    assertThat(findings(reply)).containsExactly("mark-not-failing test_a.py:1");
    assertThat(reply.stdout()).contains("test_b\\\" passes already");
    assertThat(findings(authored("test_a.py"))).containsExactly("test-not-run test_a.py");
  }

  @Test
  void aMarkThatPioneerIgnoresIsNotTakenForAPassAndTheFailureHasItsFrame() throws Exception {
    write("src/p/Tax.java", "");
    write("p/X.java", "package p; class X { @ExpectedToFail @ParameterizedTest void a(int n) {} }");
    options = "--mark pioneer";
    runner =
        "printf '<testcase classname=\"p.X\" name=\"a(int)[1]\"><error>E\\n at p.Tax.f(Tax.java:8)</error></testcase>' >$1";

    assertThat(authored("p/X.java").stdout()).contains("Pioneer ignores", "src/p/Tax.java:8");
  }

  @Test
  void aFileThatDoesNotLoadWithoutItsMarksProvesNothing() throws Exception {
    write(FILE, MARKED);
    runner =
        "grep -q fails $2 || { echo \"<testsuite><testcase classname='$2' name='$2'><error/>"
            + "</testcase></testsuite>\" >$1; exit 1; }\n"
            + RUNNER;

    assertThat(authored().stderr()).contains("ran no test of a.test.js in a scratch copy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          test('a', f)⏎test('b',f )       | none         | test-failed a.test.js:2
          test('a', f)⏎test.fails('b', f) | none         | mark-left a.test.js:2
          test('a', f)⏎test('b', g)       | built/b      | test-changed a.test.js:2
          test('a', f)                    | built/b      | test-changed a.test.js:1
          test('a', f)⏎test.skip('b', f)  | built/b      | test-changed a.test.js:2,test-skipped a.test.js:2
          test('a', f)⏎test('b', f)       | deselected/b | test-not-run a.test.js:2
          """)
  void aTestThatFailsOrWasWeakenedHasNotPassed(String source, String extra, String expected)
      throws Exception {
    String written = written(MARKED);
    write(FILE, source.replace('⏎', '\n') + "\n");
    write("built/a", "");
    write(extra, "");

    assertThat(findings(passed(written))).containsExactly(expected.split(",", -1));
  }

  @Test
  void unmarkedTestsThatPassHavePassedAndAnOlderMarkMayStay() throws Exception {
    String old = "test.fails('old', f)\n";
    base = written(old);
    String written = written(old + MARKED);
    write(FILE, old + UNMARKED);
    write("built/a", "");
    write("built/b", "");

    assertThat(findings(passed(written))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          __snapshots__/a.test.js.snap | exports[`a 1`] = `1`;⏎ | exports[`a 1`] = `2`;⏎
          __snapshots__/a.test.js.snap | exports[`a 1`] = `⏎1⏎`; | exports[`a 1`] = `⏎1⏎2⏎`;
          __snapshots__/a.test.ambr    | '# name: a⏎  1⏎# ---⏎'  | '# name: a⏎  2⏎# ---⏎'
          __snapshots__/a.test/a.json  | 1                       | 2
          __snapshots__/a.test/a.txt   | 1                       | 1⏎
          a.test/test_a.yml            | 1                       | 2
          a.test.js.snap               | exports[`a 1`] = `1`;   | exports[`a 1`] = `2`;
          a.test.js.snap               | exports[`a 1`] = `1`;   | exports[`a 1`] = `1`;⏎exports[`a 1`] = `2`;
          a.test.js.snap               | exports[`a 1`] = `1`;   | exports["a 1"] = `2`;
          out/a.html                   | 1                       | 2
          """)
  void aTestWhoseSnapshotWasRewrittenHasNotPassed(String snapshot, String before, String after)
      throws Exception {
    String matcher = "expect(f()).toMatchFileSnapshot('./out/a.html')\n";
    write(snapshot, before.replace('⏎', '\n'));
    String written = written(MARKED + matcher);
    build();
    write(FILE, UNMARKED + matcher);
    write(snapshot, after.replace('⏎', '\n'));

    assertThat(findings(passed(written))).containsExactly("snapshot-changed " + snapshot);
  }

  @Test
  void aRunnerThatUpdatesItsSnapshotsHasNotPassed() throws Exception {
    write("__snapshots__/a.test.js.snap", "exports[`a 1`] = `1`;");
    write("__snapshots__/a.test/b.txt", "1");
    String written = written(MARKED);
    build();
    runner =
        "echo 'exports[`a 1`] = `2`;' >__snapshots__/$2.snap; rm __snapshots__/a.test/b.txt\n"
            + "echo 'expect(2).toMatchInlineSnapshot(`2`)' >>$2\n"
            + RUNNER;

    assertThat(findings(passed(written)))
        .containsExactly(
            "test-changed a.test.js:3",
            "snapshot-changed __snapshots__/a.test.js.snap",
            "snapshot-changed __snapshots__/a.test/b.txt");
  }

  @Test
  void theNoteNamesWhatWasDeletedOrIsNamedByTheTestButNoSnapshotOfAnother() throws Exception {
    String uses = "import './base.test.js'; import './a.js'; read('rates.csv')\n";
    write("test/conftest.py", "1");
    String written = written(MARKED + uses);
    build();
    write(FILE, UNMARKED + uses);
    Files.delete(root.resolve("test/conftest.py"));
    for (String file :
        List.of(
            "a.js",
            "base.test.js",
            "rates.csv",
            "s.csv",
            "snaps/a.test.js.snap",
            "__snapshots__/b.test.js.snap")) {
      write(file, "2");
    }

    assertThat(((GateReport.Checked) report(passed(written))).review())
        .singleElement()
        .asString()
        .contains("pass: base.test.js, rates.csv, snaps/a.test.js.snap, test/conftest.py.");
  }

  @Test
  void aNewSnapshotAndAChangedHelperPassAndAreNamedForReview() throws Exception {
    String snapshot = "__snapshots__/a.test.js.snap";
    write(
        snapshot,
        "// Vitest Snapshot v1\n\nexports[`b 1`] = `1`;\nexports[`obsolete 1`] = `\\``;\n");
    write("test/helper.js", "1");
    write("test/untouched.js", "1");
    String written = written(MARKED);
    build();
    write(snapshot, "// Vitest Snapshot v2\r\n\r\nexports[`a 1`] = `1`;\r\nexports[`b 1`] = `1`;");
    for (String file : List.of("test/helper.js", "conftest.py", "test/b.test.js", "src/a.js")) {
      write(file, "2");
    }

    GateReport.Checked report = (GateReport.Checked) report(passed(written));

    assertThat(report.findings()).isEmpty();
    assertThat(report.review())
        .singleElement()
        .asString()
        .contains("easier to pass: " + snapshot + ", conftest.py, test/helper.js.");
  }

  /** Take the marks out, and make both tests pass. */
  private void build() throws Exception {
    write(FILE, UNMARKED);
    write("built/a", "");
    write("built/b", "");
  }

  @Test
  void aDeletedFileHasNotPassed() throws Exception {
    String written = written(MARKED);
    Files.delete(root.resolve(FILE));

    assertThat(findings(passed(written))).containsExactly("file-missing a.test.js");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          ¤¤                  | true                                  | wrote no JUnit XML
          --reports old/*.xml | true                                  | are stale
          ¤¤                  | echo '<testsuite><testcase' >$1       | is not whole, valid XML
          ¤¤                  | cp old/green.xml $1; exit 1           | no acceptance test failed
          ¤¤                  | cp old/entity.txt $1                  | is not whole, valid XML
          --timeout 1         | exec sleep 600                        | its time limit
          """)
  void aRunnerThatDidNotDoItsJobFailsTheAttempt(String option, String script, String problem)
      throws Exception {
    String written = written("test.fails('a', f)\n");
    String green = "<testsuite><testcase classname='a.test.js' name='a'/></testsuite>";
    write(FILE, "test('a', f)\n");
    write("old/green.xml", green);
    write(
        "old/entity.txt",
        "<!DOCTYPE a [<!ENTITY x SYSTEM '" + root.toUri() + "old/green.xml'>]><a>&x;</a>");
    options = (options + " " + option).strip();
    runner = script;

    Reply reply = passed(written);

    assertThat(reply.stdout()).isEmpty();
    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains(problem);
  }

  @Test
  void whatNoAgentCanMendIsRefused() throws Exception {
    write(FILE, MARKED);
    runner = "./no-such-runner";

    assertThat(List.of(authored(), passed("f".repeat(40)), authored("a.py"), authored("../a.js")))
        .map(reply -> ((GateReport.Refused) report(reply)).reason())
        .satisfiesExactly(
            reason -> assertThat(reason).startsWith("the tool could not start"),
            reason -> assertThat(reason).startsWith("this repository has no commit"),
            reason -> assertThat(reason).startsWith("a.py is not a source file"),
            reason -> assertThat(reason).endsWith("is outside the working tree"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          brief --mark jest -- x                           | must be gate-report or acceptance
          acceptance --mark mocha -- x {report}            | give --mark vitest, jest
          acceptance --mark -- x                           | --mark needs a value
          acceptance --mark pytest -- x {files}            | put {report}
          acceptance --mark jest -- x {classes}            | is for Java tests
          acceptance --mark jest --reports **.xml -- x     | --reports "**.xml"
          acceptance --mark jest --changed -- x            | has no option --changed
          gate-report --changed=lines -- x                 | takes no value
          gate-report -- x {files}                         | are for acceptance
          gate-report -- python3 -m pytest                 | put {report}
          acceptance --mark jest x                         | after --
          """)
  void aBadCommandLineSaysWhatIsWrong(String line, String problem) {
    assertThatThrownBy(() -> Main.provider(List.of(line.split(" ", -1)), root))
        .hasMessageContaining(problem);
  }

  private Reply authored() {
    return authored(FILE);
  }

  private Reply authored(String file) {
    return ask(new AcceptanceRequest.Authored("phase-01", "phase-01", base, List.of(file)));
  }

  private Reply passed(String commit) {
    return ask(new AcceptanceRequest.Passed("phase-02", "phase-01", base, commit, List.of(FILE)));
  }

  private Reply ask(AcceptanceRequest request) {
    List<String> arguments = new ArrayList<>(List.of(("acceptance " + options).split(" ", -1)));
    arguments.addAll(List.of("--", "sh", "-c", runner, "runner", "{report}", "{files}"));
    return Main.provider(arguments, root)
        .call(Json.pretty(AcceptanceFormat.REQUEST.write(request)));
  }

  private static List<String> findings(Reply reply) throws Exception {
    return ((GateReport.Checked) report(reply))
        .findings().stream().map(finding -> finding.rule() + " " + finding.location()).toList();
  }

  private static GateReport report(Reply reply) throws Exception {
    assertThat(reply.exitCode()).as(reply.stderr()).isZero();
    return GateFormat.REPORT.read(Json.parse(reply.stdout().getBytes(UTF_8))).value().orElseThrow();
  }

  private String written(String source) throws Exception {
    write(FILE, source);
    return commit();
  }

  private void write(String path, String text) throws Exception {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  private String commit() throws Exception {
    Tool sh =
        Tool.of(
            "sh",
            "-c",
            "git init -q; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm A && git rev-parse HEAD");
    ToolRun run = sh.in(root).withVariable("HOME", root.getParent().toString()).run();
    assertThat(run.exitCode()).as(run.stderr()).isZero();
    return run.stdout().strip();
  }
}
