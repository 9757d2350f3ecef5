package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunIT {
  @TempDir Path temporary;
  private ThreePhases project;

  @BeforeEach
  void createProject() throws IOException {
    project = new ThreePhases(temporary);
  }

  @ParameterizedTest
  @CsvSource({"claude-sonnet-5-5,claude,s", "gpt-6,codex,t", "devstral-3,vibe,v"})
  void threePhasesRunToTheEndWithEachAgent(String model, String agent, String id)
      throws IOException {
    project.edit("plan.md", "claude-sonnet-5-5", model);
    String checkout = "git rev-parse HEAD; git reflog; cat .git/HEAD; ls -lAR tools *.*; ls -A";
    String before = project.sh(checkout);

    Ran ran = project.run().ok();

    assertThat(ran.err().lines().filter(line -> !line.contains("no bound governs"))).isEmpty();
    assertThat(ran.out())
        .startsWith("Run: acme.add-invoices\n")
        .containsSubsequence(
            "[phase-01] gate: passed with 1 pending finding (gate-01)",
            "[phase-02] gate: failed (gate-01)",
            "[phase-02] fix: turn 1 of 1",
            "[phase-03] gate: passed (gate-01)")
        .doesNotContain("[phase-03] cleanup")
        .endsWith("✓ Finished. Review the branch phax/add-invoices--phase-03\n");
    assertThat(project.turns())
        .containsExactly(
            agent + " phase-01 work new",
            agent + " phase-01 handoff " + id + "-1",
            agent + " phase-02 work new",
            agent + " phase-02 fix " + id + "-3",
            agent + " phase-02 handoff " + id + "-3",
            agent + " phase-03 work new",
            agent + " phase-03 handoff " + id + "-6");
    assertThat(Files.readString(project.state("phase-02/turn-01/prompt.md")))
        .contains("Notes of phase-01.", "needs-adapter", "- [warn] ports — Keep ports small");
    assertThat(project.sh(checkout)).isEqualTo(before);
    project.assertFinished();
  }

  @Tag("slow")
  @Test
  void attemptNumbersGoOnAfterAResumeAndNothingIsOverwritten() throws IOException {
    project.onTurn("[ $KIND != fix ] || echo TODO >invoice.txt");
    project.run().exits(4);
    String kept =
        "cd " + Sandbox.quote(project.state("phase-02")) + "; cat gate-0[12]/* turn-0[12]/*.*";
    String before = project.sh(kept);
    project.onTurn("");

    project.resume().ok();

    assertThat(
            project
                .state("phase-02")
                .toFile()
                .list((folder, name) -> name.matches("(gate|turn).*")))
        .containsExactlyInAnyOrder(
            "gate-01", "gate-02", "gate-03", "gate-04", "turn-01", "turn-02", "turn-03", "turn-04");
    assertThat(project.sh(kept)).isEqualTo(before);
    project.assertFinished();
  }

  @Tag("slow")
  @Test
  void aRefusedPreflightTakesNoNameAndChangesNoState() throws IOException {
    String hide = "mv ../stand-ins/claude ../claude";
    String restore = "mv ../claude ../stand-ins/claude";
    project.sh(hide);
    assertThat(project.run().exits(11).err()).contains("claude was not found");
    assertThat(project.box.home().resolve(".phax")).doesNotExist();

    project.sh(restore);
    project.onTurn("exit 75");
    assertThat(project.run().exits(8).out()).startsWith("Run: acme.add-invoices\n");
    String state = Files.readString(project.state("run.json"));
    project.sh(hide);
    project.resume().exits(11);
    assertThat(project.state("run.json")).hasContent(state);

    project.sh(restore);
    project.onTurn("");
    project.resume().ok();
    project.assertFinished();
  }

  @Test
  void aBadOrientAnswerIsAWarning() throws IOException {
    project.box.script("tools/orient.sh", "echo '{\"rows\":[null]}'").commit();
    assertThat(project.run().ok().err())
        .contains("⚠ phase-01 goes on without it: orient provider: rows[0]");
    project.assertFinished();
  }

  @Test
  void aResultMarkedAsAnErrorIsNoSuccess() throws IOException {
    project.onTurn("echo Overloaded; exit 1");
    assertThat(project.run().exits(5).err()).startsWith("✗ claude failed: Overloaded\n");
    assertThat(project.sh("git log --oneline main..phax/add-invoices--phase-01")).isEmpty();
  }

  @Test
  void anAgentSeesAProviderThatOnlyTheLocalConfigDeclares() throws IOException {
    project.edit("phax.json", "\"orient\": { \"command\": \"sh tools/orient.sh\" },", "");
    project.sh("echo phax.local.json >>.git/info/exclude");
    project.box.write("phax.local.json", "{\"orient\":{\"command\":\"sh tools/orient.sh\"}}");
    project.onTurn("phax orient --file port.txt >\"$BOX/seen\"; exit 75");
    project.run().exits(8);
    assertThat(project.box.read("../seen")).isEqualTo("[warn] ports — Keep ports small\n");
  }

  @Test
  void theAgentsPathGainsThisPhaxAndNoOtherTool() throws IOException {
    project.box.standIn("phax", "echo impostor");
    project.onTurn("{ phax --version; ls \"${PATH%%:*}\"; } >\"$BOX/seen\"; exit 75");
    project.box.run(Checkout.BIN + "/phax", "run", "--plan", "plan.md").exits(8);
    assertThat(project.box.read("../seen"))
        .startsWith("phax " + Checkout.VERSION)
        .endsWith(")\nphax\n");
  }

  @Test
  void outputFarLargerThanTheHeapKeepsItsEndsOnDisk() throws IOException {
    project.box.standIn(
        "claude",
        """
        head -c 150000000 /dev/zero
        echo
        yes '{"type":"stream_event"}' | head -n 200000
        head -c 100000000 /dev/zero >&2
        echo '{"type":"result","subtype":"success","is_error":true,"api_error_status":429}'
        """);
    project.box.env("PHAX_JAVA_OPTS", "-Xmx96m");
    assertThat(project.run().exits(8).err()).hasSizeLessThan(3000);
    for (String log : List.of("stdout.jsonl", "stderr.log")) {
      assertThat(Files.size(project.state("phase-01/turn-01/" + log)))
          .isBetween(64L << 20, (64L << 20) + 100);
    }
  }
}
