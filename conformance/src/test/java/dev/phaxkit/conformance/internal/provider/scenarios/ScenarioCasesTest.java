package dev.phaxkit.conformance.internal.provider.scenarios;

import static dev.phaxkit.conformance.internal.provider.scenarios.TodoRepository.GATE;
import static dev.phaxkit.conformance.internal.provider.scenarios.TodoRepository.NEW_TODO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.ProviderConformance;
import dev.phaxkit.conformance.internal.engine.ConformanceEngine;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineTestKit;

class ScenarioCasesTest {
  private static final String FINDINGS = "scenario/*/findings";
  private static final String QUIET_STEP =
      "{\"command\": \"echo {\\\"diagnostics\\\":[]}\", \"output\": \"diagnostics\"}";

  private TodoRepository repository;

  @ProviderConformance(scenarios = "phax-scenarios", only = FINDINGS)
  static class UnderJunit {}

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new TodoRepository(temporary);
    repository.tree.write("src/old.txt", "one\nTODO old\nthree\n");
    repository.commit();
  }

  @Test
  void aCorrectStepPassesEveryDerivedCaseAndNothingIsLeftBehind() throws IOException {
    repository.scenario("new", NEW_TODO);
    Map<Path, String> before = repository.everyFile();

    repository.check("scenario/new/*").exits(0);

    assertThat(repository.tree.idsThat("passed"))
        .map(id -> id.replace("scenario/new/", ""))
        .containsExactly(
            "findings", "answers", "second-call", "moved-lines", "other-findings", "removed");
    assertThat(repository.everyFile()).isEqualTo(before);
  }

  @Test
  void aFindingThatTheTreeHadIsLeftOutEvenWhenItMoves() throws IOException {
    repository.scenario(
        "expected",
        "edit:\n- {file: src/old.txt, prepend: 'TODO <!-- phax-expect: no-todo -->'}\n");
    repository.scenario(
        "unexpected", "edit:\n- {file: src/old.txt, replace: one, with: \"TODO new\\none\"}\n");

    assertThat(repository.check(FINDINGS).exits(1).out())
        .contains("Unexpected: gate-report reports no-todo at src/old.txt:1: Finish it")
        .doesNotContain("no-todo at src/old.txt:3");
    assertThat(repository.tree.idsThat("passed")).containsExactly("scenario/expected/findings");
  }

  @Test
  void findingsThatChangeWithTheLocaleAreBlamedOnTheLocale() throws IOException {
    repository.tree.write(
        "step.sh",
        TodoRepository.STEP.replace(
            "\"$found\"", "\"$(echo \"$found\" | sed \"s/Finish/$(locale charmap)/\")\""));
    repository.scenario("new", NEW_TODO);

    assertThat(repository.check("scenario/new/second-call").exits(1).out())
        .contains("reports other findings under LC_ALL=", "provider/locale");
  }

  @Test
  void oneScenarioLeavesNothingForTheNext() throws IOException {
    repository.scenario("a", "delete: [src/old.txt]\nverdict: pass\n");
    repository.scenario(
        "b",
        "edit:\n- {file: src/old.txt, replace: three, with: TODO b}\nexpect:\n- {rule: no-todo, file: src/old.txt, at: TODO b}\nverdict: fail\n");

    repository.check("scenario/*/findings scenario/*/verdict").exits(0);

    assertThat(repository.tree.idsThat("passed")).hasSize(4);
  }

  @Test
  void stepsAreJudgedTogetherAndOneThatIsLeftOutIsNamed() throws IOException {
    repository.config("", QUIET_STEP + "," + GATE);
    repository.scenario("new", NEW_TODO);

    repository.check(FINDINGS).exits(0);
    assertThat(repository.check(FINDINGS, "--hook", "diagnostics").exits(2).out())
        .contains("this check leaves out gate-report");
    repository.scenario("new", NEW_TODO + "steps: [diagnostics]\n");
    assertThat(repository.check(FINDINGS).exits(1).out())
        .contains("Missing: no step reports no-todo at src/new.txt:1", "It may not have this rule");
  }

  @Test
  void theScopeProviderDecidesWhetherACompletionIsPending() throws IOException {
    repository.tree.write(
        "owed.sh",
        """
        [ -f src/new.txt ] && owed='{"rule":"has-test","class":"completion","scopes":["tests"],"location":{"file":"test/new.txt"},"message":"Add it","repair":"README.md"}'
        echo "{\\"diagnostics\\":[$owed]}"
        """);
    repository.tree.write(
        "scopes.sh",
        "grep -q '\"phase\":\"phase-01\"' && echo '{\"closed\":[]}' || echo '{\"closed\":[\"tests\"]}'");
    repository.config(
        "\"scopes\": {\"command\": \"sh scopes.sh\"},",
        "{\"command\": \"sh owed.sh\", \"output\": \"diagnostics\"}");
    String owed =
        """
        files: {src/new.txt: a}
        plan: [[src/new.txt], [test/new.txt], [README.md]]
        expect: [{rule: has-test, file: test/new.txt, line: null, pending: true}]
        verdict: pass
        """;
    repository.scenario("open", owed);
    repository.scenario("closed", owed + "phase: phase-02\n");

    assertThat(
            repository
                .check("scenario/*/findings scenario/*/verdict", "--hook", "diagnostics")
                .exits(1)
                .out())
        .contains("but the scope provider has closed tests", "The verdict is fail, not pass");
    assertThat(repository.tree.idsThat("passed"))
        .containsExactly("scenario/open/findings", "scenario/open/verdict");
  }

  @Test
  void theAcceptanceProviderIsAskedAboutACommitThatHoldsTheTests() throws IOException {
    repository.tree.write(
        "step.sh",
        TodoRepository.STEP
            + "git show HEAD:src/t.txt >\"$(git rev-parse --git-common-dir)/../../committed\"");
    repository.config("\"acceptance\": {\"command\": \"sh step.sh\"},", QUIET_STEP);
    repository.scenario(
        "passed",
        "acceptance: {verdict: passed}\nbefore: {files: {src/t.txt: marked}}\nfiles: {src/t.txt: 'TODO # phax-expect: no-todo'}\n");

    repository.check(FINDINGS).exits(0);

    AcceptanceRequest request =
        AcceptanceFormat.REQUEST
            .read(Request.raw(repository.lastRequest()).json())
            .value()
            .orElseThrow();
    assertThat(request.files()).containsExactly("src/t.txt");
    assertThat(((AcceptanceRequest.Passed) request).acceptanceCommit())
        .isNotEqualTo(request.base());
    assertThat(repository.tree.read("../committed")).isEqualTo("marked");
  }

  @Test
  void aRefusalIsRightOnlyWhereTheScenarioSaysSo() throws IOException {
    repository.tree.write(
        "step.sh",
        "[ -f src/a.txt ] || exec echo '{\"$schema\":\"https://docs.phax.run/schemas/gate-report/0.21.0.json\",\"outcome\":\"refused\",\"reason\":\"No rules\",\"remedy\":\"Add them\"}'\n"
            + TodoRepository.STEP);
    repository.scenario("said", "delete: [src/a.txt]\nverdict: refused\n");
    repository.scenario("unsaid", "delete: [src/a.txt]\n");

    assertThat(repository.check("scenario/*/findings scenario/*/verdict").exits(1).out())
        .contains("it refuses: No rules");
    assertThat(repository.tree.idsThat("failed")).containsExactly("scenario/unsaid/findings");
  }

  @Test
  void anEditThatNoLongerFitsIsExitTwoWithItsLine() throws IOException {
    repository.scenario(
        "stale", "edit:\n  - file: src/old.txt\n    replace: four\n    with: five\n");

    assertThat(repository.check(FINDINGS).exits(2).out())
        .contains("phax-scenarios/stale.yaml:3: edit[0]: src/old.txt does not hold \"four\"");
  }

  @Test
  void aPathThatLeavesTheTreeThroughALinkThatSetupMadeIsRefused() throws IOException {
    Path outside = Files.createDirectory(repository.tree.outside("elsewhere"));
    repository.config("\"commands\": {\"setup\": [\"ln -s " + outside + " out\"]},", GATE);
    repository.scenario("escape", "files: {out/new.txt: a}\n");

    assertThat(repository.check(FINDINGS).exits(2).out())
        .contains("escape.yaml:2", "through the symbolic link out");
    assertThat(outside).isEmptyDirectory();
  }

  @Test
  void aBaselineCanListAScenariosCaseEvenInAQuickCheck() throws IOException {
    repository.scenario("wrong", "files: {src/new.txt: TODO}\n");
    repository.tree.write("known.txt", "scenario/wrong/findings\n");

    repository
        .check("scenario/wrong/findings scenario/wrong/answers", "--baseline", "known.txt")
        .exits(0);
    repository.check("*/command", "--baseline", "known.txt", "--quick").exits(0);
  }

  @Test
  void theJunitEngineRunsEachScenarioAsATest() throws IOException {
    repository.scenario("right", NEW_TODO);
    repository.scenario("wrong", "files: {src/new.txt: TODO}\n");

    EngineTestKit.engine(ConformanceEngine.ID)
        .configurationParameter("phax.conformance.directory", repository.tree.root().toString())
        .selectors(DiscoverySelectors.selectClass(UnderJunit.class))
        .execute()
        .testEvents()
        .assertStatistics(tests -> tests.succeeded(1).failed(1));
    assertThat(repository.tree.root().resolve(".git/worktrees")).doesNotExist();
  }

  @Test
  void withNoScenarioTheCheckSaysHowToMakeOne() {
    assertThat(repository.check("*/command").exits(0).out())
        .contains("phax-conformance scenario NAME");
    assertThat(repository.check("*/command", "--scenarios", "docs").exits(2).err())
        .contains("holds no scenario");
  }
}
