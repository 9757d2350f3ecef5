package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing holds a run for ever, fills the disk or spends past its limit. */
class RunLimitsIT {
  @TempDir Path temporary;

  @Test
  void theCostLimitCountsEachTurnOnceAndTheLineToGoOnRaisesIt() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "b.txt");
    project.box.env("STAND_IN_CENTS", "40");

    assertThat(
            project.box.sh("phax run --plan plan.md --max-cost 1 --step-limit 2h").exits(13).err())
        .contains("the run has cost $1.20, and --max-cost is $1.00")
        .endsWith("Go on with: phax resume demo.demo --yes --step-limit 120m --max-cost 2.20\n");
    assertThat(project.sh("phax ls --active")).contains("$1.20");
    assertThat(project.sh("phax resume demo --yes --max-cost 2.20")).contains("Cost: $1.60");
    assertThat(project.sh("phax ls --active")).isEqualTo("No runs.\n");
  }

  @Tag("slow")
  @Test
  void aCostLimitIsRefusedForAnAgentThatReportsNoPrice() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project
        .box
        .write("plan.md", project.box.read("plan.md").replace("claude-sonnet-5-5", "gpt-5"))
        .commit();

    assertThat(project.box.sh("phax run --plan plan.md --max-cost 5").exits(11).err())
        .contains("Codex reports no price");
    assertThat(project.sh("phax ls")).isEqualTo("No runs.\n");
  }

  @Tag("slow")
  @Test
  void aStepInWatchModeIsStoppedWithItsChildrenAndFailsWithItsLog() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt")
            .onGate("echo Watching; sleep 600 & echo $! >\"$BOX/pid\"; wait");

    assertThat(project.box.sh("phax gate --step-limit 2s").exits(4).out())
        .contains("timed out", "Watching");
    assertThat(project.box.sh("ps -o stat= -p $(cat ../pid)").out().strip()).matches("|Z.*");
    project.config("'commands':{'setup':['prepare']},").onSetup("echo Installing; exec sleep 600");
    assertThat(project.box.sh("phax run --plan plan.md --step-limit 2s").exits(1).err())
        .contains("timed out", "Installing");
  }

  @Tag("slow")
  @Test
  void aSilentAgentIsStoppedAndOneThatLingersAfterItsResultHasItsTurnCounted() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onTurn("exec sleep 600");

    assertThat(project.box.sh("phax run --plan plan.md --idle-limit 3s").exits(5).err())
        .contains("printed nothing for 3s");
    project.onTurn("").box.env("STAND_IN_LINGERS", "1");
    assertThat(project.box.sh("phax resume demo --yes --idle-limit 5s").ok().err())
        .contains("gave its result and did not exit");
    assertThat(project.turns())
        .containsExactly("phase-01 work", "phase-01 work", "phase-01 handoff");
  }

  @Tag("slow")
  @Test
  void aSavedLogKeepsItsFirstAndLast32MiB() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt")
            .onGate(
                "echo first; yes 0123456789abcdef0123456789abcde | head -c 70000000; echo last");
    project.run().ok();

    String log = Sandbox.quote(project.state("phase-01/gate-01/step-1.log"));
    assertThat(project.sh("grep -v 0123 " + log + " | grep -e first -e left; tail -c 5 " + log))
        .isEqualTo("first\n[… 2891147 bytes left out …]\nlast\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--step-limit 60", "--idle-limit 0s", "--max-cost 0", "--hold phase-09"})
  void aValueThatMeansNothingIsRefused(String option) throws IOException {
    assertThat(
            new SmallProject(temporary, "a.txt")
                .box
                .sh("phax run --plan plan.md " + option)
                .exits(2)
                .err())
        .startsWith("✗ " + option.split(" ", -1)[0]);
  }
}
