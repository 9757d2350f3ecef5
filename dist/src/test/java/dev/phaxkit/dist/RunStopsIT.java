package dev.phaxkit.dist;

import static dev.phaxkit.dist.SmallProject.FIRST;
import static dev.phaxkit.dist.SmallProject.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stopped run is easy to get going again. */
class RunStopsIT {
  @TempDir Path temporary;

  @Test
  void aPersonAddsTheMissingSetupTriesTheGateAndResumes() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onGate("./linter");
    assertThat(project.run().exits(4).err())
        .contains(
            "commands.setup",
            "The attempt is in " + project.state("phase-01/gate-02"),
            "The work is in " + project.worktree(1),
            "phax gate --run demo.demo")
        .endsWith("Go on with: phax resume demo.demo --yes\n");

    project.config("'commands':{'setup':['prepare']},");
    project.onSetup("ln -s \"$(which true)\" linter").inWorktree(1, "echo mine >mine.txt");
    assertThat(project.sh("phax gate --run demo")).isEqualTo("The gate passed.\n");
    assertThat(project.turns()).hasSize(2);

    String ending = project.resume().ok().out();
    String start = project.sh("git rev-parse main~").substring(0, 10);
    assertThat(ending)
        .endsWith(
            """
            phase-01: %s feat: step 1 (2 files, +2 -0)
            The review is in %3$s
            To review: git log --patch %s..phax/demo--phase-01
            To merge: git merge phax/demo--phase-01
            To open a pull request: git push -u origin phax/demo--phase-01 && gh pr create --head phax/demo--phase-01 --base main --title Demo --body-file %3$s
            To remove the worktrees: phax clean demo.demo
            2 things to look at before you merge:
            - changed but not planned: mine.txt (phase-01)
            - left out of the commit, because commands.setup wrote it: linter (phase-01)
            ✓ Finished. Review the branch phax/demo--phase-01
            """
                .formatted(
                    project.sh("git rev-parse " + FIRST).substring(0, 10),
                    start,
                    project.state("review-handoff.md")));
  }

  @Tag("slow")
  @Test
  void setupRepeatsOnlyWhatFailedUnlessItHasChanged() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.config("'commands':{'setup':['prepare one','prepare two']},");
    String note = "echo $1 >>\"$BOX/ran\"; [ $1 != one ] || ln -s \"$BOX/tmp\" link; ";
    project.onSetup(note + "[ $1 = one ]").run().exits(1);
    project.onSetup(note + ":").onGate("exit 1").resume().exits(4);
    assertThat(project.box.read("../ran")).isEqualTo("one\ntwo\ntwo\n");

    project
        .config("'commands':{'setup':['prepare one','prepare three']},")
        .onGate("")
        .resume()
        .ok();
    assertThat(project.box.read("../ran"))
        .isEqualTo(
            "one\ntwo\ntwo\none\nthree\n"
                + /* The proof sets up its own checkout. */ "one\nthree\n");
    assertThat(project.box.outside("tmp/tmp")).doesNotExist();
  }

  @Tag("slow")
  @Test
  void aRefusedCommitCanBeMadeByHandOrWithAnotherSubject() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "b.txt");
    project.box.script(".git/hooks/commit-msg", "grep -q ^ABC- \"$1\" || { seq 50000; exit 1; }");
    Path log = project.state("phase-01/commit-01/output.log");
    assertThat(project.run().exits(3).err())
        .contains(log.toString(), "--subject")
        .hasSizeLessThan(4000);
    assertThat(Files.readAllLines(log)).hasSize(50_000);

    project.box.sh("phax resume demo --yes --subject 'ABC-1 one'").exits(3);
    project.inWorktree(2, "git commit -qm 'ABC-2 two'");
    assertThat(project.resume().ok().out()).contains("ABC-2 two (1 file, +1 -0)");
    assertThat(project.sh("git log --format=%s main.." + SECOND))
        .isEqualTo("ABC-2 two\nABC-1 one\n");
  }

  @Tag("slow")
  @Test
  void resetPhaseSavesTheAttemptAndStartsAfresh() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "b.txt").stopAtGateOf(2);
    project.inWorktree(
        2, "echo b.txt >.gitignore; git add .gitignore; git commit -qm Mine; echo x >new.txt");
    assertThat(project.sh("phax reset-phase demo; git for-each-ref refs/phax"))
        .endsWith("To do that: phax reset-phase demo.demo --yes\n");

    String ref = "refs/phax/attempts/demo/phase-02/1";
    assertThat(project.sh("phax reset-phase demo --yes")).contains("on " + ref + "\n");
    assertThat(project.changedOn(ref)).containsExactly(".gitignore", "a.txt", "b.txt", "new.txt");
    assertThat(project.sh("git log -1 --format=%s " + ref + "~")).isEqualTo("Mine\n");

    project.resume().ok();
    assertThat(project.changedOn(SECOND)).containsExactly("a.txt", "b.txt");
    assertThat(Files.readString(project.state("phase-02/turn-03/prompt.md")))
        .contains("## Your phase")
        .doesNotContain("cut short");
    assertThat(project.box.sh("phax reset-phase demo --yes").exits(1).err())
        .contains("has finished");
  }

  @Tag("slow")
  @Test
  void deniedWritesAreNotReportedAsNoChange() throws IOException {
    SmallProject project = new SmallProject(temporary, ".npmrc").idleAgent();
    project.onTurn("[ $KIND != work ] || echo \"$PWD/.npmrc\" >>\"$DENIED\"");
    assertThat(project.run().exits(5).err())
        .contains(
            "✗ phase-01 has no commit yet, because the agent was denied permission to write .npmrc");
    project.inWorktree(1, "echo x >.npmrc");
    project.resume().ok();
    assertThat(project.changedOn(FIRST)).containsExactly(".npmrc");
  }
}
