package dev.phaxkit.core.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateTest {
  private static final List<PlannedPhase> PHASES =
      List.of(PlannedPhase.of("phase-01", "a"), PlannedPhase.of("phase-02"));

  private TestTree tree;

  @BeforeEach
  void writeSteps(@TempDir Path folder) throws IOException {
    tree =
        TestTree.in(folder)
            .write(
                "step",
                "echo $1 >>calls; cat >$1.in; echo '{\"diagnostics\":[],\"closed\":[]}'; echo said >&2; exit ${2-0}");
  }

  private GateResult run(String phase, String scopes, String... steps) throws IOException {
    tree.write(
        "phax.json",
        """
        {"scopes": {"command": "%s"}, "gateProfiles": {"a": [%s]}}"""
            .formatted(scopes, String.join(",", steps))
            .replace('\'', '"'));
    return new GateRunner(ConfigFiles.load(tree.workspace(), null), tree.root())
        .logsIn(tree.root().resolve("logs"))
        .run(new GateRequest(phase, "abc", phase.equals("phase-02"), PHASES));
  }

  private Path file(String name) {
    return tree.root().resolve(name);
  }

  @Test
  void stepsRunInOrderUntilOneFailsAndEachLeavesItsLog() throws IOException {
    GateResult result =
        run(
            "phase-01",
            "sh step scopes",
            "{'command':'sh step a'}",
            "{'command':'sh step t','firing':'terminal'}",
            "{'command':'sh step b 3'}",
            "{'command':'sh step c'}");

    assertThat(result.reason()).isEqualTo("gate step `sh step b 3` exited with code 3");
    assertThat(file("calls")).hasContent("a\nb\n");
    assertThat(file("logs/step-2.log")).content().contains("diagnostics", "said");
  }

  @Test
  void theScopeProviderIsAskedOnceBeforeAnyStepAndNeverInTheLastPhase() throws IOException {
    String[] steps = {
      "{'command':'sh step a','output':'diagnostics'}",
      "{'command':'sh step b','output':'diagnostics'}",
      "{'command':'sh step t','firing':'terminal','input':'gate-request'}"
    };

    assertThat(run("phase-01", "sh step scopes", steps).passed()).isTrue();
    assertThat(run("phase-02", "sh step scopes", steps).passed()).isTrue();

    assertThat(file("calls")).hasContent("scopes\na\nb\na\nb\nt\n");
    assertThat(file("scopes.in"))
        .hasContent(
            """
        {"phase":"phase-01","phases":[{"id":"phase-01","files":["a"]},{"id":"phase-02","files":[]}]}""");
    assertThat(file("a.in")).isEmptyFile();
    assertThat(file("t.in"))
        .content()
        .contains("gate-request/0.20.0", "\"base\":\"abc\",\"terminal\":true");
  }

  @Test
  void aFailedScopeProviderBlocksTheGateBeforeAnyStep() throws IOException {
    GateResult result =
        run("phase-01", "sh step scopes 2", "{'command':'sh step a','output':'diagnostics'}");

    assertThat(result.status()).isEqualTo(StepResult.Status.BLOCKED);
    assertThat(result.reason()).isEqualTo("scope provider exited with code 2: said");
    assertThat(file("calls")).hasContent("scopes\n");
  }

  @Test
  void aStepThatCannotStartFailsWithTheCause() throws IOException {
    assertThat(run("phase-02", "true", "{'command':'./gone'}").reason())
        .contains("could not start", "./gone");
  }
}
