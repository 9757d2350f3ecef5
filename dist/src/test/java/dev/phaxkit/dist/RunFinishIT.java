package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** "Finished" means that the branch passes the checks that the user wrote. */
@Tag("slow")
class RunFinishIT {
  @TempDir Path temporary;

  @Test
  void aFixTurnCanUndoAChangeWithTheCopyThatItIsGiven() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write("tsconfig.json", "strict\n").commit();
    project.onTurn(
        "case $KIND in work) echo lax >tsconfig.json ;; fix) cp \"$(grep -o '.phax-context/[^`]*original' \"$PROMPT\")\" tsconfig.json ;; esac");

    assertThat(project.run().ok().out()).contains("Nothing was flagged");
    assertThat(project.changedOn(SmallProject.FIRST)).containsExactly("a.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "'brief':{'command':'false'},"})
  void aStepThatChecksEveryFileMeetsNoneOfPhaxsThatAFormatterKnows(String brief)
      throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").config(brief);
    String formatter = "! ls .phax-context | grep -E '[.](json|md)$' || exit 1";
    project.box.write(".gitignore", ".env\n").commit();
    project.onTurn("[ $KIND != work ] || touch .env").onGate(formatter + "; test -e .env");

    assertThat(project.run().exits(4).err()).contains("fails in a fresh checkout");
    project.inWorktree(1, "git add --force .env; echo more >>a.txt");
    project.resume().ok();

    assertThat(project.turns()).containsExactly("phase-01 work", "phase-01 handoff");
    assertThat(project.state("review-handoff.md")).content().contains("Notes.");
  }

  @Test
  void acceptTakesOnlyTheChangesThatTheStopListed() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "b.txt");
    project.onTurn("[ $KIND != work ] || echo $PHASE >tsconfig.json").run().exits(4);

    project.resume().exits(4);
    assertThat(project.box.sh("phax resume demo --yes --accept").exits(4).err())
        .contains("phase-02: the gate failed", "tsconfig.json");
    assertThat(project.sh("git show " + SmallProject.FIRST + ":tsconfig.json"))
        .isEqualTo("phase-01\n");
  }

  @Test
  void aStopForAnotherCauseListsWhatAcceptWouldTake() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");

    assertThat(project.onTurn("echo lax >tsconfig.json; exit 1").run().exits(5).err())
        .contains("- tsconfig.json: ", "--accept");
  }

  @Test
  void aPersonsChangeToACheckIsTheirs() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").stopAtGateOf(1);
    project.inWorktree(1, "echo lax >tsconfig.json");

    project.resume().ok();
    assertThat(project.changedOn(SmallProject.FIRST)).containsExactly("a.txt", "tsconfig.json");
  }

  @Test
  void aSnapshotThatOnlyTheGateWroteFailsTheProof() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.onGate("[ -e snapshot ] || { echo taken >snapshot; exit 1; }");

    assertThat(project.run().exits(4).err())
        .contains("fails in a fresh checkout", "lacks these, which the worktree has: snapshot");
    assertThat(project.sh("git worktree list")).doesNotContain("fresh");
  }

  @ParameterizedTest
  @CsvSource({"rm .env, :", ":, rm .env"})
  void theProofRunsThoughTheFileThatTheGateNeededIsGone(String atHandoff, String afterGate)
      throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write(".gitignore", ".env\n").commit();
    project
        .onGate("[ -e .env ] || exit 1; " + afterGate)
        .onTurn("case $KIND in work) echo key >.env ;; handoff) " + atHandoff + " ;; esac");

    assertThat(project.run().exits(4).err()).contains("fails in a fresh checkout");
    assertThat(project.resume().exits(4).err()).contains("fails in a fresh checkout");
  }

  @Test
  void aGateThatChangedAfterTheLastCommitIsStillRun() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onGate("[ $# = 0 ]");
    project.onTurn("[ $KIND != handoff ] || exit 1").run().exits(5);
    project.sh("echo '{\"gateProfiles\":{\"p\":[{\"command\":\"gate more\"}]}}' >phax.local.json");

    assertThat(project.onTurn("").resume().exits(4).err()).contains("`gate more`");
  }

  @ParameterizedTest
  @CsvSource({"a.py, 4", "*.tmp, 0"})
  void anIgnoreRuleMayNotHideAChangedFileFromALinter(String rule, int exit) throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write("api/a.py", "").commit();
    project.onTurn("echo 'import os' >api/a.py; echo '" + rule + "' >api/.gitignore");

    project.run().exits(exit);
  }

  @Test
  void ignoredWorkOutlivesACleanAndAReset() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write(".gitignore", "*.local\n").commit();
    project.onTurn("mkdir -p notes; echo agent >notes/a.local").stopAtGateOf(1);
    project.inWorktree(1, "echo mine >key.local");

    assertThat(project.clean().exits(3).err()).contains("notes/", "key.local");
    project.sh("phax reset-phase demo --yes");
    assertThat(project.state("phase-01/ignored-01/notes/a.local")).hasContent("agent");
    assertThat(project.state("phase-01/ignored-01/key.local")).hasContent("mine");
    assertThat(project.clean().exits(3).err()).contains("ignored-01", "reset-phase saved");
    project.sh("mv " + Sandbox.quote(project.state("phase-01/ignored-01")) + " ../kept");
    project.clean().ok();
  }

  @Test
  void theProofRunsSetupOnTheFinishedBranchAndGivesStepsTheRunsBase() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt", "b.txt").config("'commands':{'setup':['prepare']},");
    project
        .onGate("echo $PHAX_BASE >>\"$BOX/bases\"")
        .onSetup("[ ! -e b.txt ] || [ -e \"$BOX/mended\" ]");

    assertThat(project.run().exits(4).err()).contains("fails in a fresh checkout", "prepare");
    project.box.write("../mended", "");
    project.resume().ok();

    assertThat(project.box.read("../bases"))
        .isEqualTo(project.sh("git rev-parse main " + SmallProject.FIRST + " main"));
  }

  @ParameterizedTest
  @CsvSource({"'cat *.txt >lock', :, lock", ":, echo taken >a.snap, a.snap"})
  void aStaleLockfileOrASnapshotThatIsWrittenAnewStopsTheRun(String setup, String gate, String file)
      throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onSetup(setup).onGate(gate);
    project.box.write("lock", "first\n");
    project.config("'commands':{'setup':['prepare']},");

    assertThat(project.run().exits(4).err())
        .contains("only after setup or the gate has written " + file);
    project.inWorktree(1, "prepare; git add -A; git commit -qm Mine");
    project.resume().ok();
  }

  @Test
  void theProofGetsPastAServiceOfTheLastPhaseAndLeavesNoneOfItsOwn() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt")
            .config("'commands':{'setup':['prepare'],'cleanup':['prepare stop']},");
    project.onSetup("if [ $# = 0 ]; then mkdir \"$BOX/port\"; else rmdir \"$BOX/port\"; fi");

    project.run().ok();
    assertThat(project.box.outside("port")).doesNotExist();
  }

  @Test
  void aStepThatExitsZeroOnASignalHasNotPassed() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.onGate("sleep 1; kill -TERM \"$(cat \"$BOX/phax\")\"");

    assertThat(project.box.sh("echo $$ >\"$BOX/phax\"; exec phax gate").exits(130).out()).isEmpty();
  }

  @Test
  void gateNamesTheSameChangesForAnyBranch() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.sh(
        "git switch -qc topic; echo '// @ts-nocheck' >a.ts; echo {} >tsconfig.json; git add .; git commit -qm Loosen");

    assertThat(project.box.sh("phax gate --base main").ok().err())
        .contains("2 changes to the project's checks", "- a.ts:1: ", "- tsconfig.json: ");
  }
}
