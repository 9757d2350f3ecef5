package dev.phaxkit.dist;

import static dev.phaxkit.dist.SmallProject.FIRST;
import static dev.phaxkit.dist.SmallProject.SECOND;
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

/** What a person does with git while a run is stopped is kept. */
@Tag("slow")
class RunPersonsGitIT {
  @TempDir Path temporary;
  private SmallProject project;

  @BeforeEach
  void createProject() throws IOException {
    project = new SmallProject(temporary, "a.txt", "b.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"git merge -q --no-edit main", "git rebase -q main"})
  void mainStaysAnAncestorOnceItIsTakenIn(String command) throws IOException {
    project.stopAtGateOf(2).box.write("fix.txt", "").commit();
    project.inWorktree(2, command);
    assertThat(project.resume().ok().out()).contains("feat: step 2 (1 file, +1 -0)");
    project.sh("git merge-base --is-ancestor main " + SECOND);
    assertThat(project.changedOn(SECOND)).containsExactly("a.txt", "b.txt");
    assertThat(project.sh("git log --format=%s " + SECOND).lines())
        .containsOnlyOnce("feat: step 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          git rebase main                    | git rebase is unfinished
              git switch -c side                 | is not on the phase's branch
          """)
  void resumeWaitsForWhatAPersonHasNotFinished(String action, String reason) throws IOException {
    project.stopAtGateOf(1).box.write("notes.txt", "main\n").commit();
    project.inWorktree(1, "echo mine >notes.txt; git commit -qam Mine; set +e; " + action + "; :");
    String look = "git rev-parse HEAD " + FIRST + "; git status";
    String before = project.inWorktree(1, look);
    assertThat(project.resume().exits(3).err()).contains(reason);
    assertThat(project.inWorktree(1, look)).isEqualTo(before);
  }

  @Test
  void aCommitOfPartOfTheWorkDoesNotStandInForThePhasesCommit() throws IOException {
    project.box.script(".git/hooks/pre-commit", "[ -e lintrc ]");
    project.run().exits(3);
    project.inWorktree(1, "echo x >lintrc; git add lintrc; git commit -qm Mine lintrc");
    assertThat(project.resume().ok().out()).contains("[phase-01] gate: running again");
    assertThat(project.sh("git log --format=%s main.." + SECOND))
        .isEqualTo("feat: step 2\nfeat: step 1\nMine\n");
  }

  @Test
  void editsAfterAPhaseWithNoChangeAreGatedAndCommitted() throws IOException {
    project.idleAgent().onTurn("[ $PHASE = phase-01 ] || echo x >b.txt").run().exits(9);
    project.inWorktree(1, "echo mine >a.txt");
    project.resume().ok();
    assertThat(project.changedOn(SECOND)).containsExactly("a.txt", "b.txt");
  }

  @Test
  void workOnAnEarlierPhasesBranchReachesTheLast() throws IOException {
    project.stopAtGateOf(2).inWorktree(1, "echo mine >mine.txt");
    assertThat(project.resume().exits(3).err())
        .contains("phase-01 is done, but its worktree has new changes: mine.txt");
    project.inWorktree(1, "git add .; git commit -qm Mine");
    assertThat(project.resume().ok().err()).contains("merged " + FIRST);
    assertThat(project.changedOn(SECOND)).containsExactly("a.txt", "b.txt", "mine.txt");
  }

  @Test
  void anEarlierBranchThatCannotBeMergedStopsTheRunWithTheCommand() throws IOException {
    project.stopAtGateOf(2).inWorktree(1, "echo one >b.txt; git add .; git commit -qm Mine");
    assertThat(project.resume().exits(3).err()).contains("run: git merge " + FIRST);
    assertThat(project.worktree(2).resolve("b.txt")).hasContent("phase-02");
  }

  @Test
  void aPersonsCommitThatTheAgentDropsComesBack() throws IOException {
    project.onTurn("exit 75").run().exits(8);
    project.inWorktree(1, "echo mine >mine.txt; git add mine.txt; git commit -qm Mine");
    project.onTurn("git reset -q --hard main").resume().exits(3);
    project.onTurn("").resume().ok();
    assertThat(project.changedOn(SECOND)).containsExactly("a.txt", "b.txt", "mine.txt");
  }
}
