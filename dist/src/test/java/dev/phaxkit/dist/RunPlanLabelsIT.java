package dev.phaxkit.dist;

import static dev.phaxkit.dist.SmallProject.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run honours gate profiles, acceptance pairs, interactive phases and protected paths. */
@Tag("slow")
class RunPlanLabelsIT {
  private static final String WRITER =
      "a.test\n**Acceptance phase:** yes\n**Acceptance test files:** `a.test`";
  private static final String PROTECTED = "'protectedPaths':['notes.txt'],";

  @TempDir Path temporary;

  @Test
  void theRunKeepsThePlansGateProfile() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    String plan = project.box.read("plan.md");
    project
        .box
        .write("plan.md", plan.replace("# Demo\n", "# Demo\n\n## Gate profile\n\nq\n"))
        .commit();
    project.onGate("[ \"$1\" != q ]").run().exits(4);
    project.box.write("plan.md", plan).commit();
    project.onGate("[ \"$1\" = q ]").resume().ok();
  }

  @Test
  void thePassingPhaseIsToldTheWritingPhasesBaseAndCommit() throws IOException {
    SmallProject project = withAcceptance();
    project.stopAtGateOf(2).resume().ok();
    String base = project.sh("git rev-parse main").strip();
    String commit = project.sh("git rev-parse " + FIRST).strip();
    assertThat(project.box.read("../asked").replaceAll("[\\s\"]", ""))
        .containsSubsequence(
            "verdict:authored,phase:phase-01,acceptancePhase:phase-01,base:" + base + ",files",
            "verdict:passed,phase:phase-02,acceptancePhase:phase-01,base:" + base,
            ",acceptanceCommit:" + commit);
  }

  @Test
  void aWritingPhaseWithNoCommitStopsThePassingOneUnlessAcceptanceIsSkipped() throws IOException {
    SmallProject project = withAcceptance().idleAgent();
    project.onTurn("[ $PHASE = phase-01 ] || echo x >b.txt").run().exits(9);
    assertThat(project.resume().exits(11).err()).contains("that phase made no commit");
    assertThat(project.turns()).containsExactly("phase-01 work");
    project.sh("phax resume demo --yes --skip-acceptance");
    assertThat(project.box.read("../asked")).doesNotContain("passed");
  }

  @Test
  void anInteractivePhaseWaitsForAPersonAndSpendsNoTurn() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "\n**Mode:** interactive", "c.txt");
    assertThat(project.run().exits(13).err()).contains(project.worktree(2).toString());
    project.box.sh("phax resume demo --yes --skip-acceptance").exits(1);
    project.inWorktree(2, "echo mine >mine.txt");
    project.onGate("exit 1").resume().exits(4);
    project.onGate("").resume().ok();
    assertThat(project.changedOn("phax/demo--phase-03"))
        .containsExactly("a.txt", "c.txt", "mine.txt");
    assertThat(project.turns()).noneMatch(turn -> turn.startsWith("phase-02"));
  }

  @Test
  void aProtectedPathChangedInTheHandoffTurnCostsAFixTurn() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").config(PROTECTED);
    project.onTurn(
        "case $KIND in handoff) echo x >notes.txt ;; fix) git restore notes.txt ;; esac");
    project.run().ok();
    assertThat(project.turns())
        .containsExactly("phase-01 work", "phase-01 handoff", "phase-01 fix");
    assertThat(project.sh("git log --format=%s main.." + FIRST)).isEqualTo("feat: step 1\n");
  }

  @Test
  void aStopExemptsAPersonsEditOfAProtectedPathButNotTheAgents() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").config(PROTECTED);
    project.onTurn("[ $KIND != work ] || echo agent >notes.txt").run().exits(4);
    project.box.sh("phax gate --run demo").exits(4);
    project.resume().exits(4);
    project.inWorktree(1, "echo mine >notes.txt");
    project.sh("phax gate --run demo");
    project.resume().ok();
    assertThat(project.sh("git show " + FIRST + ":notes.txt")).isEqualTo("mine\n");
  }

  private SmallProject withAcceptance() throws IOException {
    SmallProject project = new SmallProject(temporary, WRITER, "b.txt");
    project.box.standIn(
        "judge",
        """
        cat >>"$BOX/asked"
        echo '{"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json","outcome":"checked","findings":[],"review":[]}'
        """);
    return project.config("'acceptance':{'command':'judge'},");
  }
}
