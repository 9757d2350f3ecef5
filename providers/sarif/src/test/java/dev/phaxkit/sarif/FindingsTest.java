package dev.phaxkit.sarif;

import static dev.phaxkit.sarif.Linted.at;
import static dev.phaxkit.sarif.Linted.checked;
import static dev.phaxkit.sarif.Linted.log;
import static dev.phaxkit.sarif.Linted.places;
import static dev.phaxkit.sarif.Linted.result;
import static dev.phaxkit.sarif.Linted.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes a finding, by the rules of SARIF. */
class FindingsTest {
  private Linted project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws Exception {
    project = Linted.in(folder);
  }

  @Test
  void aResultIsAFindingWithItsRuleItsPathItsLinesAndItsHelpPage() throws Exception {
    project.printing(
        run(
            """
            'results':[{'ruleIndex':1,'message':{'id':'m','arguments':['x','y']},
              'locations':[{'physicalLocation':{'artifactLocation':{'index':0},
                'region':{'startLine':2,'endLine':4}}}],
              'relatedLocations':[{'message':{'text':'declared here'},
                'physicalLocation':{'artifactLocation':{'uri':'file:ROOT/b.js'}}}]}],
            'artifacts':[{'location':{'uri':'a%20b.js','uriBaseId':'SRC'}}],
            'originalUriBaseIds':{'SRC':{'uri':'src/','uriBaseId':'TOP'},'TOP':{'uri':'file://ROOT/'}},
            'tool':{'driver':{'rules':[{'id':'other'},{'id':'shadow','helpUri':'https://example.com/s',
              'messageStrings':{'m':{'text':'{1} hides {{{0}}}.'}}}]}}
            """));

    Finding finding = checked(project.gate("cat ../log; exit 1")).findings().get(0);

    assertThat(finding.rule()).isEqualTo("shadow");
    assertThat(finding.location()).isEqualTo(Span.of("src/a b.js", 2, 4));
    assertThat(finding.message()).isEqualTo("y hides {x}. (https://example.com/s)");
    assertThat(finding.related())
        .containsExactly(new Finding.Related(Span.of("b.js"), "declared here"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'suppressions':[]                                    | 1
          'suppressions':[{'kind':'inSource'}]                 | 0
          'suppressions':[{'status':'accepted'}]               | 0
          'suppressions':[{'status':'rejected'}]               | 1
          'suppressions':[{'status':'underReview'}]            | 1
          'kind':'pass'                                        | 0
          'kind':'informational'                               | 0
          'kind':'notApplicable'                               | 0
          'kind':'review'                                      | 1
          'baselineState':'absent'                             | 0
          'level':'note'                                       | 1
          """)
  void onlyALiveResultIsAFinding(String field, int findings) throws Exception {
    project.printing(log(result("r", "a.js", 1, field)));

    assertThat(places(project.gate("cat ../log"))).hasSize(findings);
  }

  @Test
  void everyRunOfEveryLogIsReadWhateverTextIsAroundThem() throws Exception {
    String twoRuns =
        "{'runs':[{'results':[%s]},{'results':[%s]}]}"
            .formatted(result("r", "a.js", 1), result("r", "b.js", 1));
    project.printing(
        "\uFEFF\r\n> lint {src}\r\n{'level':'info'}\n{not json}\n"
            + twoRuns
            + log(result("r", "c.js", 1))
            + "\n3 issues {x}\n");

    assertThat(places(project.gate("cat ../log")))
        .containsExactly("r a.js:1", "r b.js:1", "r c.js:1");
  }

  @Test
  void aResultWithNoFileOfTheTreeStillFailsTheStep() throws Exception {
    project.printing(log("{'ruleId':'a','message':{'text':'Bad.'}}", result("b", "/else/x.js", 7)));

    List<Finding> findings = checked(project.gate("cat ../log")).findings();

    assertThat(findings).map(Finding::location).containsOnly(Span.of("phax.json")).hasSize(2);
    assertThat(findings.get(1).message()).contains("/else/x.js");
  }

  @Test
  void idsDifferForTwoHitsAndSurviveAMove() throws Exception {
    project
        .write("a.js", "var a\nvar b\n")
        .printing(log(result("r", "a.js", 2), result("r", "a.js", 1)));
    List<Finding> before = checked(project.gate("cat ../log")).findings();
    project.write("a.js", "\n\nlet a\nvar b\n").printing(log(result("r", "a.js", 4)));

    assertThat(before).map(Finding::id).doesNotHaveDuplicates();
    assertThat(checked(project.gate("cat ../log")).findings())
        .map(Finding::id)
        .containsExactly(before.get(1).id());
  }

  @Test
  void theLevelFallsBackOnTheRuleAndThenOnWarning() throws Exception {
    String results =
        String.join(
            ",",
            result("loud", "a.js", 1),
            result("loud", "a.js", 2, "'level':'note'"),
            result("plain", "a.js", 3));
    project.printing(
        run(
            "'tool':{'driver':{'rules':[{'id':'loud','defaultConfiguration':{'level':'error'}}]}},"
                + ("'results':[" + results + "]")));

    Reply errors = project.call("gate-report --level error", "cat ../log", "");

    assertThat(places(errors)).containsExactly("loud a.js:1");
    assertThat(checked(errors).review())
        .map(GateReport.ReviewNote::note)
        .containsExactly("--level left out 2 results below error.");
    assertThat(places(project.call("gate-report --level=warning", "cat ../log", "")))
        .containsExactly("loud a.js:1", "plain a.js:3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'tool':{'driver':{'rules':[{'id':'n'}]},'extensions':[{'guid':'g','rules':[{'id':'x','defaultConfiguration':ERROR}]}]},"
            + "'results':[{'rule':{'index':0,'toolComponent':{'guid':'g'}}}]",
        "'tool':{'extensions':[{'rules':[{'id':'x'}]}]},'results':[{'rule':{'index':0,'toolComponent':{'index':0}}}],"
            + "'invocations':[{'ruleConfigurationOverrides':[{'descriptor':{'index':0,'toolComponent':{'index':0}},'configuration':ERROR}]}]",
        "'results':[{'ruleId':'x','provenance':{'invocationIndex':1}}],"
            + "'invocations':[{},{'ruleConfigurationOverrides':[{'descriptor':{'id':'x'},'configuration':ERROR}]}]",
        "'tool':{'driver':{'rules':[{'id':'x','defaultConfiguration':ERROR}]}},'results':[{'ruleId':'x/part'}]",
        "'tool':{'driver':{'notifications':[{'id':'x','defaultConfiguration':ERROR}]}},'results':[],"
            + "'invocations':[{'toolExecutionNotifications':[{'descriptor':{'index':0}}]}]"
      })
  void anErrorIsFoundHoweverTheLogRefersToItsLevel(String fields) throws Exception {
    project.printing(run(fields.replace("ERROR", "{'level':'error'}")));

    assertThat(project.call("gate-report --level error", "cat ../log", "").stdout())
        .containsPattern("\"rule\":\"x|refused");
  }

  @Test
  void aLogOnStderrIsRead() throws Exception {
    project.printing(log(result("r", "a.css", 1)));

    assertThat(places(project.gate("echo Linting; cat ../log >&2; exit 2")))
        .containsExactly("r a.css:1");
  }

  @Test
  void aPathFromASourceRootIsPlacedIfOnlyOneFileFits() throws Exception {
    project.write("src/p/A.java", "").write("src/p/B.java", "").write("test/p/B.java", "").commit();
    project.printing(log(result("r", "p/A.java", 1), result("r", "p/B.java", 1)));

    assertThat(places(project.gate("cat ../log")))
        .containsExactly("r src/p/A.java:1", "r p/B.java:1");
  }

  @Test
  void noOptionHidesASyntaxErrorInAChangedFile() throws Exception {
    project.write("a.py", "1\n2\n").write("B.java", "1\n2\n").commit();
    project.write("a.py", "(\n2\n").write("B.java", "(\n2\n");
    project.printing(
        run(
            """
            'tool':{'driver':{'name':'PMD'}},'results':[%s],
            'invocations':[{'executionSuccessful':false,
              'toolExecutionNotifications':[{'message':{'text':'Cannot parse.'},%s}]}]
            """
                .formatted(result("invalid-syntax", "a.py", 2), at("B.java", 2))));

    assertThat(places(project.call("gate-report --level error --changed lines", "cat ../log", "")))
        .containsExactly("PMD B.java:2", "invalid-syntax a.py:2");
  }

  @Test
  void aLogTooLargeForMemoryIsReadWhole() throws Exception {
    String padded = result("r", "a.js", 1, "'properties':{'x':'" + "x".repeat(1 << 20) + "'}");
    project.printing(log(String.join(",", Collections.nCopies(10, padded))));

    assertThat(places(project.gate("cat ../log"))).hasSize(10);
  }
}
