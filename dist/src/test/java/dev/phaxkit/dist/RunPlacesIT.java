package dev.phaxkit.dist;

import static dev.phaxkit.dist.SmallProject.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run works wherever, and however, its repository is kept. */
@Tag("slow")
class RunPlacesIT {
  @TempDir Path temporary;
  private SmallProject project;

  @BeforeEach
  void createProject() throws IOException {
    project = new SmallProject(temporary, "a.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git worktree add -q -b feature ../feature; cd ../feature",
        "git clone -q --bare . ../hub/.bare; git -C ../hub/.bare worktree add -q ../main main; cd ../hub/main",
        "mkdir app; cp phax.json plan.md app; cd app"
      })
  void theAgentGetsTheConfigThatTheRunStartedFrom(String goThere) throws IOException {
    project.box.standIn(
        "rows",
        "echo '{\"rows\":[{\"id\":\"here\",\"title\":\"T\",\"severity\":\"warn\",\"trigger\":\"x\"}]}'");
    project.onTurn("phax orient --file a.txt >\"$BOX/seen\"; exit 75");
    String local = "echo '{\"orient\":{\"command\":\"rows\"}}' >phax.local.json";
    project.box.sh(goThere + "; " + local + "; phax run --plan plan.md --allow-dirty").exits(8);
    assertThat(project.box.read("../seen")).isEqualTo("[warn] here — T\n");
  }

  @Test
  void aResumeFromAnotherCheckoutUsesTheConfigOfTheFirst() throws IOException {
    project.sh("git worktree add -q -b feature ../feature");
    project.box.write(
        "phax.json", "{\"name\":\"demo\",\"gateProfiles\":{\"p\":[{\"command\":\"false\"}]}}");
    project.onTurn("exit 75").box.sh("cd ../feature; phax run --plan plan.md").exits(8);
    project.onTurn("").resume().ok();
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "../linked"})
  void aGitHookCanStartARun(String checkout) throws IOException {
    project.sh("git worktree add -q -b linked ../linked");
    project.box.script(
        ".git/hooks/post-commit",
        "mkdir \"$BOX/once\" || exit 0; phax run --plan plan.md >\"$BOX/out\" 2>&1");
    project.onTurn("git add -A").onGate("git diff --cached --name-only | grep -qx a.txt");
    assertThat(project.sh("cd " + checkout + "; git commit -q --allow-empty -m Go; git status -s"))
        .isEmpty();
    assertThat(project.box.read("../out")).contains("✓ Finished");
    assertThat(project.changedOn(FIRST)).containsExactly("a.txt");
  }

  @Test
  void aRelativeGitDirDoesNotMisleadARunInASubfolder() throws IOException {
    project.sh("mkdir sub; cd sub; GIT_DIR=.git phax run --plan ../plan.md");
    assertThat(project.changedOn(FIRST)).containsExactly("a.txt");
  }

  @Test
  void afterAMoveOnlyTheMovedRepositoryCanResume() throws IOException {
    project.withSubmodule().config("'commands':{'setup':['git submodule update --init']},");
    project.stopAtGateOf(1).sh("mv ../repo ../moved; git clone -q ../moved ../repo");
    project.sh(
        "git clone -q ../moved ../clone; git -C ../clone branch -q " + FIRST + " origin/" + FIRST);
    String look = "cat " + Sandbox.quote(project.state("run.json")) + " .git";
    String before = project.inWorktree(1, look);

    for (String command :
        new String[] {
          "phax resume demo --yes", "cd ../clone; phax resume demo --yes", "phax clean demo"
        }) {
      assertThat(project.box.sh(command).exits(3).err()).contains("belongs to another repository");
    }
    assertThat(project.inWorktree(1, look)).isEqualTo(before);

    assertThat(
            project.sh(
                "cd ../moved; phax resume demo --yes >&2; phax clean demo >&2; git show "
                    + FIRST
                    + ":a.txt"))
        .isEqualTo("phase-01\n");
  }

  @Test
  void aRunUnderReftableSurvivesAKillAndSeesAnUnfinishedCherryPick() throws IOException {
    String git = System.getenv("PHAX_TEST_GIT");
    if (git != null) {
      Files.createSymbolicLink(project.box.outside("stand-ins/git"), Path.of(git));
    }
    assumeTrue(
        project.box.sh("rm -rf .git; git init -q --ref-format=reftable").exit() == 0,
        "needs git 2.45 or later, on the PATH or in PHAX_TEST_GIT");
    project.box.commit();
    project.onTurn(
        """
        touch "$(git rev-parse --git-dir)/reftable/tables.list.lock"
        touch "$(git rev-parse --git-common-dir)/reftable/tables.list.lock"
        kill -KILL "$(cat "$BOX/phax")"
        """);
    project.box.sh("echo $$ >\"$BOX/phax\"; exec phax run --plan plan.md").exits(137);
    project.onTurn("git add -A; git commit -qm Mine").onGate("exit 1").resume().exits(4);

    project.onGate("").box.write("notes.txt", "main\n").commit();
    project.inWorktree(
        1, "echo x >notes.txt; git commit -qam Mine; git cherry-pick main || git add .");
    assertThat(project.resume().exits(3).err()).contains("git cherry-pick is unfinished");
    project.sh("phax reset-phase demo --yes");
    project.onTurn("").resume().ok();
    project.clean().ok();
    assertThat(project.sh("git log -1 --format=%s " + FIRST)).isEqualTo("feat: step 1\n");
  }
}
