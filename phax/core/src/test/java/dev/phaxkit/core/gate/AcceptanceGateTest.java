package dev.phaxkit.core.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptanceGateTest {
  private static final AcceptancePair PAIR =
      new AcceptancePair("phase-01", "phase-03", List.of("t[1]"));
  private static final GateRequest REQUEST =
      new GateRequest("phase-03", "HEAD", true, List.of(PlannedPhase.of("phase-03")));
  private static final String BASE = "a".repeat(40);
  private static final String COMMIT = "b".repeat(40);

  private TestTree tree;

  @BeforeEach
  void writeProvider(@TempDir Path folder) throws IOException {
    tree = TestTree.repository(folder).write("judge", "cat >request; cat report; exit $1");
    answer("");
  }

  private void answer(String finding) throws IOException {
    tree.write(
        "report",
        ("{'$schema':'https://docs.phax.run/schemas/gate-report/0.21.0.json','outcome':'checked','findings':["
                + finding
                + "],'review':[]}")
            .replace('\'', '"'));
  }

  private GateRunner gate(String step, String provider) throws IOException {
    tree.write(
        "phax.json",
        "{'acceptance':{'command':'%s'},'gateProfiles':{'a':[{'command':'%s'}]}}"
            .formatted(provider, step)
            .replace('\'', '"'));
    return new GateRunner(ConfigFiles.load(tree.workspace(), null), tree.root())
        .logsIn(tree.root().resolve("logs"))
        .acceptance(PAIR.passed(BASE, COMMIT));
  }

  private String commit(String file, String subject) throws IOException {
    tree.write(file, subject).git("add", "-A").git("commit", "-qm", subject);
    return new Git(tree.root()).run("rev-parse", "HEAD");
  }

  @Test
  void theProviderIsAskedLastAndOnlyWhenEveryStepPassed() throws IOException {
    assertThat(gate("false", "sh judge 0").run(REQUEST).steps()).hasSize(1);
    assertThat(tree.root().resolve("request")).doesNotExist();

    assertThat(gate("true", "sh judge 0").run(REQUEST).passed()).isTrue();
    assertThat(tree.root().resolve("request"))
        .hasContent(
            """
            {"$schema":"https://docs.phax.run/schemas/acceptance-request/0.33.0.json","verdict":"passed",\
            "phase":"phase-03","acceptancePhase":"phase-01","base":"%s","acceptanceCommit":"%s","files":["t[1]"]}"""
                .formatted(BASE, COMMIT));
    assertThat(tree.root().resolve("logs/step-2.log")).content().contains("checked");
  }

  @Test
  void itsFindingsAreReadWhateverItsExitCode() throws IOException {
    answer(
        "{'id':'a','rule':'no-mark','location':{'file':'t','lines':null},'message':'still marked','related':[],'guide':null}");

    assertThat(GateRenderer.text(gate("true", "sh judge 1").run(REQUEST)))
        .startsWith("The gate failed: acceptance provider `sh judge 1` reported 1 failing finding")
        .contains("- no-mark at t — still marked");
  }

  @Test
  void aProviderThatCannotStartFailsTheAttemptAndShellSyntaxIsNamed() throws IOException {
    GateResult result = gate("true", "./gone && true").run(REQUEST);

    assertThat(result.status()).isEqualTo(StepResult.Status.FAILED);
    assertThat(result.reason())
        .contains("acceptance provider", "could not start", "operator &&, but there is no shell");
  }

  @Test
  void aChangedCheckIsReportedAheadOfAFailedStep() throws IOException {
    CheckChange change =
        new CheckChange(CheckChange.Kind.PROTECTED_PATH, "ci", 0, "it was modified", true);
    GateResult result =
        gate("false", "sh judge 0").run(REQUEST).guardedBy(List.of(change), any -> "Undo it.");

    assertThat(GateRenderer.text(result))
        .containsSubsequence(
            "The gate failed: 1 change to the project's checks must be undone",
            "protected-path at ci — it was modified. Undo it.",
            "Also, gate step `false` exited");
  }

  @Test
  void theWritingCommitIsFoundByItsSubjectOrElseAsTheLastToChangeTheTests() throws IOException {
    AcceptanceHistory history = new AcceptanceHistory(new Git(tree.root()), PAIR);
    String start = commit("t1", "Start");
    assertThatThrownBy(() -> history.writingCommit("Write tests"))
        .hasMessageContaining("no commit holds");
    assertThatThrownBy(() -> history.passed(start)).hasMessageContaining("has no parent");

    String written = commit("t[1]", "Write tests");
    String passed = commit("t[1]", "Pass tests");

    assertThat(history.passed(history.writingCommit("Write tests")))
        .isEqualTo(PAIR.passed(start, written));
    assertThat(history.writingCommit("Reworded")).isEqualTo(passed);
  }

  @Test
  void theBaseOfABranchIsWhereItLeftTheRef() throws IOException {
    GateBase base = new GateBase(new Git(tree.root()));
    String fork = commit("a", "Start");
    commit("later", "Go on");
    tree.git("tag", "trunk").git("switch", "-qc", "topic", fork);
    commit("mine", "Work");

    assertThat(base.mergeBase("trunk")).isEqualTo(fork);
    assertThatThrownBy(() -> base.mergeBase("--all"))
        .hasMessageContaining("\"--all\" is not a commit");
    tree.git("checkout", "-q", "--orphan", "apart").git("commit", "-qm", "Apart");
    assertThatThrownBy(() -> base.mergeBase("trunk")).hasMessageContaining("no commit in common");
  }
}
