package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RunMishapsIT {
  @TempDir Path temporary;
  private ThreePhases project;

  @BeforeEach
  void createProject() throws IOException {
    project = new ThreePhases(temporary);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git add -Af . && git commit -qm mine",
        "git switch -qc side-$TURN && git add -A && git commit -q --allow-empty -m mine",
        "git switch -q --detach",
        "git clean -qfdx .phax-context"
      })
  void anAgentThatUsesGitStillLeavesOneCommitPerPhase(String command) throws IOException {
    project.onTurn(command);
    project.run().ok();
    project.assertFinished();
  }

  @Test
  void anAgentThatDropsEarlierPhasesStopsTheRun() throws IOException {
    project.onTurn("[ $PHASE$KIND != phase-02work ] || git reset -q --hard main");
    assertThat(project.run().exits(3).err()).contains("no longer holds the commit");
    project.sh(
        "cd \"$(phax path add-invoices)\" && git reset -q --hard phax/add-invoices--phase-01");
    project.resume().ok();
    project.assertFinished();
  }

  @Test
  void aGateStepThatCommitsDoesNotStandInForThePhasesCommit() throws IOException {
    project.box.standIn("checkpoint", "[ $1 != gate-end ] || git commit -q --allow-empty -m tidy");
    project.run().ok();
    project.assertFinished();
  }

  @Test
  void aMergeLeftHalfDoneAddsNoParent() throws IOException {
    project.onTurn(
        "git merge -q --no-ff --no-commit \"$(git commit-tree -p HEAD -m other HEAD^{tree})\"");
    project.run().ok();
    assertThat(project.sh("git rev-list --count main..phax/add-invoices--phase-03"))
        .isEqualTo("3\n");
  }

  @Test
  void anAgentThatDeletesItsWorktreeIsNotRestartedForEver() throws IOException {
    project.onTurn("rm -rf \"$PWD\"");
    assertThat(project.run().exits(3).err()).contains("has been deleted");
    project.onTurn("");
    project.resume().ok();
    project.assertFinished();
  }

  @Test
  void aHookThatRefusesTheCommitStopsTheRunAtThatStep() throws IOException {
    project.box.script(".git/hooks/pre-commit", "echo not today; exit 1");
    assertThat(project.run().exits(3).err()).startsWith("✗ git commit failed: not today\n");
    project.box.script(".git/hooks/pre-commit", ":");
    project.resume().ok();
    assertThat(project.turns()).hasSize(7);
    project.assertFinished();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          printf '[user]\\nuseConfigOnly = true\\n' >~/.gitconfig | user.name
          git branch phax                                         | a branch called phax
          git checkout -q --orphan new                            | no commit
          git config status.showUntrackedFiles no; touch new      | Changed: new
          """)
  void gitTroubleIsFoundBeforeAnyWork(String trouble, String reason) throws IOException {
    assertThat(project.box.sh(trouble + "; " + ThreePhases.RUN).exits(3).err()).contains(reason);
    assertThat(project.box.home().resolve(".phax")).doesNotExist();
  }

  @Test
  void aBranchThatAppearsDuringTheRunIsLeftAlone() throws IOException {
    project.onTurn("git branch -f phax/add-invoices--phase-02 main");
    assertThat(project.run().exits(3).err()).contains("this run did not make it");
    project.onTurn("");
    project.sh("git branch -m phax/add-invoices--phase-02 mine");
    project.resume().ok();
    project.assertFinished();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fix", "handoff"})
  void deletedWorktreesCostOnlyUncommittedWork(String turn) throws IOException {
    project.onTurn("[ $PHASE$KIND != phase-02" + turn + " ] || exit 75");
    project.run().exits(8);
    project.box.run("rm", "-rf", project.state("worktrees").toString()).ok();
    project.onTurn("");
    assertThat(project.resume().ok().err()).contains("phase-02: its worktree is gone");
    project.assertFinished();
  }

  @Test
  void aRunFollowsItsRepositoryWhenThatMovesButNotIntoAnotherClone() throws IOException {
    project.onTurn("[ $PHASE != phase-02 ] || exit 75");
    project.run().exits(8);
    project.onTurn("");
    assertThat(
            project
                .box
                .sh("git clone -q . ../clone; cd ../clone; " + ThreePhases.RESUME)
                .exits(3)
                .err())
        .contains("belongs to another repository");
    project.sh(
        "mv ../repo ../moved; cp -R ../moved/tools ../tools; cd ../moved; STAND_IN_SCRIPT=$BOX/tools/turn.sh phax resume add-invoices --yes; code=$?; mv ../moved ../repo; exit $code");
    project.assertFinished();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          : >run.json                                     | run.json is damaged
          rm run.json                                     | run.json is damaged
          sed s/agent/dance/ run.json >x; mv x run.json   | is damaged: phases[0].step
          sed '2s/3/4/' run.json >x; mv x run.json        | format version 4
          sed '/phase-03/,$d' plan.md >x; mv x plan.md    | plan.md is damaged
          """)
  void damagedStateIsNamedAndCanBeCleaned(String damage, String reason) throws IOException {
    project.onTurn("exit 75");
    project.run().exits(8);
    project.sh("cd " + Sandbox.quote(project.state("")) + "; " + damage);

    assertThat(project.resume().exits(1).err()).contains(reason);
    assertThat(project.sh("phax ls")).startsWith("acme.add-invoices");
    project.box.sh("phax clean add-invoices").exits(3);
    project.sh("phax clean add-invoices --force");
    assertThat(project.sh("phax ls; git worktree list | grep -c .")).isEqualTo("No runs.\n1\n");
  }

  @Test
  void aStateRootInsideTheRepositoryLeavesItClean() throws IOException {
    project.edit(
        "phax.json",
        "\"name\": \"acme\",",
        "\"name\": \"@é/a b\", \"state\": {\"root\": \"my state\"},");
    assertThat(project.run().ok().out()).startsWith("Run: @é/a b.add-invoices\n");
    assertThat(project.sh("git status --porcelain; phax path '@é/a b.add-invoices'"))
        .isEqualTo(
            project.box.repo() + "/my state/kit/runs/e-a-b.add-invoices/worktrees/phase-03\n");
  }
}
