package dev.phaxkit.conformance.internal.provider.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.conformance.internal.Yaml;
import dev.phaxkit.conformance.internal.cli.OwnSchemas;
import dev.phaxkit.schemas.internal.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioReaderTest {

  private static final String EVERY_KEY =
      """
      version: 1
      description: Every key
      before: {files: {t.js: a}}
      files:
        run.sh: |
          a # phax-expect: one, two words
      executable: [run.sh]
      edit:
        - {file: b.js, replace: a, with: ""}
        - {file: b.js, append: c}
      delete: [c.js]
      expect:
        - {rule: r, file: d.js, line: null, due: later, pending: true}
        - {rule: r, file: b.js, at: c}
      parts: {run.sh: scripts}
      verdict: fail
      plan: [[run.sh], []]
      phase: phase-02
      steps: [brief]
      acceptance: {verdict: passed, files: [t.js]}
      """;

  @Test
  void aBomAndCrlfChangeNothing() {
    Scenario clean = read(EVERY_KEY);
    Scenario saved = read("\uFEFF" + EVERY_KEY.replace("\n", "\r\n"));

    assertThat(saved).usingRecursiveComparison().isEqualTo(clean);
    assertThat(saved.change().files()).containsEntry("run.sh", "a # phax-expect: one, two words\n");
    assertThat(isValid(EVERY_KEY)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          version: 1       | version: 2             | s.yaml:1: version: must be 1
          description      | descripton             | s.yaml:2: descripton:
          with: ""}        | append: b}             | s.yaml:9: edit[0]: needs exactly one of
          append: c        | append: 3              | s.yaml:10: edit[1].append: must be a string
          line: null       | line: 0                | s.yaml:13: expect[0].line: must be a whole number
          due: later       | due: soon              | s.yaml:13: expect[0].due: must be one of
          at: c            | at: c, line: 1         | s.yaml:14: expect[1]: has both line and at
          rule: r, file: b | file: b                | s.yaml:14: expect[1].rule: is missing
          phase-02         | two                    | s.yaml:18: phase: must be a phase's id
          [brief]          | []                     | s.yaml:19: steps: must not be empty
          """)
  void theReaderAndTheSchemaRefuseTheSameFaults(String old, String wrong, String message) {
    String text = EVERY_KEY.replace(old, wrong);

    assertThatThrownBy(() -> read(text)).hasMessageContaining(message);
    assertThat(isValid(text)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [c.js]         | [../c.js]     | s.yaml:11: delete[0]: leaves the tree
          [c.js]         | [/tmp/c.js]   | s.yaml:11: delete[0]: leaves the tree
          [c.js]         | [.GIT/config] | s.yaml:11: delete[0]: is inside .git
          [c.js]         | [b.js]        | s.yaml:11: delete[0]: is also written or edited
          t.js: a        | a/../../t: a  | s.yaml:3: before.files.a/../../t: leaves the tree
          one, two words | one,          | s.yaml:5: files.run.sh: has a phax-expect comment that lacks a rule
          verdict: fail  | delete: [x]   | s.yaml:16: "delete" is given twice
          verdict: fail  | verdict: a: b | s.yaml:16: not valid YAML
          """)
  void aFaultIsNamedWithItsLine(String old, String wrong, String message) {
    assertThatThrownBy(() -> read(EVERY_KEY.replace(old, wrong))).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x // phax-expect: @ts/no-any, E501",
        "x #phax-expect:@ts/no-any,E501\r",
        "/* phax-expect: @ts/no-any, E501 */ x, y",
        "{/* phax-expect: @ts/no-any, E501*/}",
        "<!-- phax-expect: @ts/no-any, E501-->",
        "(* PHAX-EXPECT: @ts/no-any, E501 *)",
        "{# phax-expect: @ts/no-any, E501 #}",
        "{{!-- phax-expect: @ts/no-any, E501 --}}",
        "<%-- phax-expect: @ts/no-any, E501 --%>",
        "{- phax-expect: @ts/no-any, E501 -}"
      })
  void aCommentInAnySyntaxNamesItsRules(String line) {
    assertThat(ExpectComments.rulesIn(line)).containsExactly("@ts/no-any", "E501");
  }

  private static Scenario read(String text) {
    return ScenarioReader.read("s", new ScenarioSource("s.yaml", text));
  }

  private static boolean isValid(String yaml) {
    return OwnSchemas.problems("scenario", Json.compact(Yaml.parse("s", yaml))).isEmpty();
  }
}
