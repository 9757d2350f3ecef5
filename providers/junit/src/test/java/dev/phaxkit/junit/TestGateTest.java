package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.Reply;
import dev.phaxkit.sdk.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runner here copies the tracked file cases.xml to its report, so each commit has its own. */
class TestGateTest {
  private static final String PASS = "<testcase classname='p.TaxTest' name='fine'/>";

  private Path root;

  @BeforeEach
  void makeARepository(@TempDir Path folder) throws Exception {
    root = Files.createDirectory(folder.toRealPath().resolve("repo"));
    write("src/main/java/p/Tax.java", "");
    write(
        "src/test/java/p/TaxTest.java",
        "package p; class TaxTest {\n@Test void a() {}\n@Test void b() {} }");
    write("tests/test_tax.py", "class TestIt:\n  def test_a(self): pass\n");
    write("till/tax.py", "");
    write("web/tax.test.js", "\ntest('adds', f)");
    write("web/tax.js", "");
    write("web/node_modules/lib/index.js", "");
    write(".gitignore", "node_modules\ntarget\n");
    commit();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          p.TaxTest | b | ¤¤ | Wrap: no⏎ at p.TaxTest.b(TaxTest.java:9)⏎Caused by: Boom: why⏎ at java.base/java.util.List.of(List.java:1)⏎ at app//p.Tax$In.rate(Tax.java:8) | src/test/java/p/TaxTest.java:3 "b" failed: Boom: why, which led to Wrap: no [at src/main/java/p/Tax.java:8]
          tests.test_tax.TestIt | test_a[1] | KeyError: 1 | tests/test_tax.py:3: ⏎till/tax.py:5: in vat⏎/usr/lib/python3/os.py:9: KeyError | tests/test_tax.py:2 "test_a[1]" failed: KeyError: 1 [at till/tax.py:5]
          tax.test.js | vat > adds | no | Error: no⏎ ❯ f node_modules/lib/index.js:1:1⏎ ❯ vat tax.js:4:9⏎ ❯ tax.test.js:2:1 | web/tax.test.js:2 "vat > adds" failed: Error: no [at web/tax.js:4]
          adds | adds | ¤¤ | Error: no⏎    at vat (ROOT/web/tax.js:4:9)⏎    at file://ROOT/web/tax.test.js:2:1 | web/tax.test.js:2 "adds" failed: Error: no [at web/tax.js:4]
          Unknown | case | no | ¤¤ | phax.json "Unknown case" failed: no
          """)
  void aFailureIsAtItsTestWithItsMessageAndItsDeepestOwnFrame(
      String className, String name, String message, String trace, String finding)
      throws Exception {
    cases(
        "<testcase classname='%s' name='%s'><failure message='%s'>%s</failure></testcase>"
            .formatted(
                className,
                name,
                message,
                trace.replace('⏎', '\n').replace("ROOT", root.toString())));

    assertThat(findings(gate("", 1))).containsExactly(finding);
  }

  @Test
  void threeHundredFailuresOfOneCauseFitInSixKilobytes() throws Exception {
    String noise = "\n at org.lib.Frame.call(Frame.java:1)".repeat(100);
    List<IntFunction<String>> causes =
        List.of(
            n ->
                "Boom: "
                    + "x".repeat(n)
                    + "\n at p.Tax.rate(Tax.java:8)\n at p.TaxTest.t(TaxTest.java:"
                    + n
                    + ")",
            n ->
                "AssertionError: expected "
                    + n
                    + " but was 0\n at p.TaxTest.t(TaxTest.java:"
                    + n
                    + ")",
            n -> "IllegalStateException: No context for " + "config ".repeat(200) + "t" + n);
    for (IntFunction<String> trace : causes) {
      cases(
          IntStream.rangeClosed(1, 300)
              .mapToObj(n -> failing("t" + n, trace.apply(n) + noise))
              .collect(joining()));

      Reply reply = gate("", 1);

      assertThat(findings(reply))
          .singleElement()
          .asString()
          .contains("(300 tests failed in this way)");
      assertThat(reply.stdout()).hasSizeLessThan(6000);
    }
  }

  @Test
  void twoAssertionsWithOneMessageAreTwoFindingsAndTheNoteCountsAll() throws Exception {
    cases(
        failing("a", "AssertionError: false\n at p.TaxTest.a(TaxTest.java:2)")
            + failing("b", "AssertionError: false\n at p.TaxTest.b(TaxTest.java:3)")
            + PASS
            + "<testcase name='c'><skipped/></testcase>");

    Reply reply = gate("", 0);

    assertThat(findings(reply)).hasSize(2);
    assertThat(notes(reply)).containsExactly("3 tests ran: 1 passed, 2 failed; 1 skipped.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          ¤¤                                       | 0 | ran no test
          <testcase name='c'><skipped/></testcase> | 0 | skipped every test
          <testcase name='c'/>                     | 1 | no test in its report failed
          <testcase name='c'                       | 0 | is not whole, valid XML
          """)
  void aRunThatShowsNothingOrIsUnexplainedFailsWithItsOutput(String xml, int exit, String problem)
      throws Exception {
    cases(xml);

    Reply reply = gate("", exit);

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains(problem, "Its stdout:\nTesting");
  }

  @Test
  void mavensReportsAreFoundAndOldOnesHideNoCompileError() throws Exception {
    cases(PASS);
    String reports = "m/target/surefire-reports";
    runner(
        "mvn",
        "mkdir -p "
            + reports
            + "; cp cases.xml "
            + reports
            + "/TEST-a.xml; cp cases.xml TEST-data.xml");
    assertThat(notes(call("-- ./mvn")))
        .containsExactly("1 test ran: 1 passed, 0 failed; 0 skipped.");

    runner("mvn", "echo 'Tax.java:[1,1] cannot find symbol'; exit 1");
    assertThat(call("-- ./mvn").stderr()).contains("are stale", "cannot find symbol");
    runner("mvn", "true");
    assertThat(call("-- ./mvn").exitCode()).isEqualTo(1);
    assertThat(notes(call("--in till -- ../mvn")))
        .containsExactly("No test ran: there are none yet.");
  }

  @Test
  void changedLeavesOutOnlyWhatFailsAtTheBaseInTheSameWay() throws Exception {
    cases(failing("a", "Boom: at Tax@1b6d in /tmp/x") + failing("b", "Boom: no database") + PASS);
    commit();
    cases(
        failing("a", "Boom: at Tax@fe in /tmp/y")
            + failing("b", "Boom: wrong")
            + failing("fine", "Boom: new"));

    Reply reply = gate("--changed", 1);

    assertThat(findings(reply))
        .map(finding -> finding.split("\"", -1)[1])
        .containsExactly("b", "fine");
    assertThat(notes(reply))
        .containsExactly("3 tests ran: 0 passed, 3 failed (1 at the base too); 0 skipped.");
  }

  @ParameterizedTest
  @CsvSource({
    "pytest, '', 1 failed, true",
    "pytest, '', stopping after 1 failures, false",
    "jest, '', 1 failed, true",
    "jest, '', 1 snapshot obsolete, false",
    "vitest, '', Unhandled Rejection, false",
    "mvn, '', '', false",
    "other, '', '', false",
    "other, --findings-exit 1, '', true"
  })
  void oldFailuresExcuseOnlyTheExitOfAWholeRun(
      String name, String option, String output, boolean passes) throws Exception {
    cases(failing("a", "Boom"));
    runner(name, "cp cases.xml $1; echo " + output + "; exit 1");
    commit();

    Reply reply = call(("--changed " + option).strip() + " -- ./" + name + " {report}");

    assertThat(reply.stdout().contains("\"findings\":[]")).as(reply.stderr()).isEqualTo(passes);
    assertThat(reply.stderr().contains("may have stopped early")).isEqualTo(!passes);
  }

  @Test
  void aJestCaseIsNoWholeSuiteThoughItsClassHasItsName() throws Exception {
    cases("<testcase classname='a' name='a' file='a.test.js'><failure>Boom</failure></testcase>");
    write("a.test.js", "test('a', f)\n");
    commit();
    write("a.test.js", "let f\ntest('a', f)\n");

    assertThat(findings(gate("--changed", 0))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"There was a timeout in the fork", "The forked VM terminated without saying goodbye"})
  void aLostJvmFailsThoughMavenExitsZeroAndItsLogIsLong(String words) throws Exception {
    cases(PASS);
    runner("mvn", "cp cases.xml $1; seq 20000; echo '[ERROR] " + words + "'; seq 20000");

    Reply reply = call("-- ./mvn {report}");

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains("did not run every test: " + words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          test.only('b', f)               | true
          describe.only.each([1])(name, f) | true
          fit('b', f)                     | true
          test.skip('b', () => fit(line)) | false
          // test.only('b', f)            | false
          """)
  void aFocusThatSkipsATestIsAFinding(String code, boolean isFocus) throws Exception {
    write("web/tax.test.js", "test('a', f)\n" + code);
    cases(PASS + "<testcase name='a' file='web/tax.test.js'><skipped/></testcase>");

    assertThat(findings(gate("", 0)))
        .hasSize(isFocus ? 1 : 0)
        .allMatch(finding -> finding.startsWith("web/tax.test.js:2 This focus"));
  }

  @ParameterizedTest
  @CsvSource({"0", "1"})
  void aPytestThatWasToldToExitFailsThoughItsFailuresAreOld(int code) throws Exception {
    cases(failing("a", "Boom"));
    runner(
        "pytest",
        "cp cases.xml $1; echo '!!! _pytest.outcomes.Exit: no database !!!'; exit " + code);
    commit();

    Reply reply = call("--changed --findings-exit 1 -- ./pytest {report}");

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains("did not run every test: _pytest.outcomes.Exit: no data");
  }

  @Test
  void oldFailuresDoNotPassWhereSurefireFailsFast() throws Exception {
    cases(failing("a", "Boom"));
    runner("mvn", "cp cases.xml $1");
    commit();
    assertThat(findings(call("--changed -- ./mvn {report}"))).isEmpty();

    write("pom.xml", "<skipAfterFailureCount>1</skipAfterFailureCount>");
    assertThat(call("--changed -- ./mvn {report}").stdout())
        .contains("refused", "skipAfterFailureCount");
  }

  @Test
  void aClassThatCannotStartIsNotOldOnceItsFileHasChanged() throws Exception {
    cases(failing("", "Boom") + PASS);
    commit();
    assertThat(findings(gate("--changed", 0))).isEmpty();

    write("src/test/java/p/TaxTest.java", "package p; class TaxTest { @Test void added() {} }");
    assertThat(findings(gate("--changed", 0))).hasSize(1);
  }

  @Test
  void aBaseThatCannotBeTestedLeavesNothingOutAndANoteSaysWhy() throws Exception {
    cases(failing("a", "Boom"));

    Reply reply = gate("--changed", 1);

    assertThat(findings(reply)).hasSize(1);
    assertThat(notes(reply).get(1)).contains("the base could not be tested", "cases.xml");
  }

  private static String failing(String name, String trace) {
    return "<testcase classname='p.TaxTest' name='"
        + name
        + "'><error>"
        + trace
        + "</error></testcase>";
  }

  private void cases(String xml) throws Exception {
    write("cases.xml", "<testsuite name='s'>" + xml + "</testsuite>");
  }

  private void runner(String name, String script) throws Exception {
    write(name, "#!/bin/sh\n" + script);
    assertThat(root.resolve(name).toFile().setExecutable(true)).isTrue();
  }

  private Reply gate(String options, int exitCode) throws Exception {
    runner("run", "echo Testing; cp cases.xml $1; exit " + exitCode);
    return call((options + " -- ./run {report}").strip());
  }

  private Reply call(String line) {
    List<String> arguments = new ArrayList<>(List.of(("gate-report " + line).split(" ", -1)));
    return Main.provider(arguments, root).call("");
  }

  private static List<String> findings(Reply reply) throws Exception {
    List<Finding> findings = checked(reply).findings();
    return findings.stream().map(finding -> finding.location() + " " + finding.message()).toList();
  }

  private static List<String> notes(Reply reply) throws Exception {
    return checked(reply).review().stream().map(GateReport.ReviewNote::note).toList();
  }

  private static GateReport.Checked checked(Reply reply) throws Exception {
    assertThat(reply.exitCode()).as(reply.stderr()).isZero();
    return (GateReport.Checked)
        GateFormat.REPORT.read(Json.parse(reply.stdout().getBytes(UTF_8))).value().orElseThrow();
  }

  private void write(String path, String text) throws Exception {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  private void commit() throws Exception {
    String script =
        "git init -q; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm A";
    assertThat(
            Tool.of("sh", "-c", script)
                .in(root)
                .withVariable("HOME", root + "/..")
                .run()
                .exitCode())
        .isZero();
  }
}
