package dev.phaxkit.dist;

import static dev.phaxkit.dist.SmallProject.FIRST;
import static dev.phaxkit.dist.SmallProject.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A commit holds all of the work and nothing else, and clean never deletes an only copy. */
class RunWholeWorkIT {
  private static final String SETUP = "'commands':{'setup':['prepare']},";

  @TempDir Path temporary;

  @Test
  void whatSetupAndTheGateWroteStaysOutOfTheCommit() throws IOException {
    SmallProject project = new SmallProject(temporary, "made/a.txt").config(SETUP);
    project.onSetup(
        "ln -s \"$BOX\" node_modules; mkdir made; echo x >'made/[a].txt'; echo x >>notes.txt");
    project.onTurn("git add -A; echo x >made/unplanned.txt").onGate("echo x >report.xml");

    assertThat(project.run().ok().err())
        .contains("commands.setup wrote it: made/[a].txt, node_modules, notes.txt")
        .contains("the gate wrote it: report.xml");

    assertThat(project.changedOn(FIRST)).containsExactly("made/a.txt", "made/unplanned.txt");
    assertThat(project.clean().exits(3).err())
        .contains("report.xml")
        .doesNotContain("node_modules");
  }

  @Test
  void aPlannedFileThatGitIgnoresIsRefusedBeforeAnyTurn() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "src/lib/b.js");
    project.box.write(".gitignore", "lib/\n").commit();
    assertThat(project.run().exits(11).err())
        .contains("git ignores the planned file src/lib/b.js (.gitignore:1 has lib/)");
    assertThat(project.box.home().resolve(".phax")).doesNotExist();
  }

  @Tag("slow")
  @Test
  void aPlannedFileThatTheAgentMadeIgnoredStopsTheRunAndClean() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onTurn("echo a.txt >.gitignore");
    assertThat(project.run().exits(3).err()).contains("a.txt is in the plan, but git ignores it");
    project.inWorktree(1, "git add .gitignore; git commit -qm Ignore");
    assertThat(project.clean().exits(3).err()).contains("a.txt: in the plan, and ignored by git");

    project.inWorktree(1, "git add --force a.txt");
    project.resume().ok();
    assertThat(project.changedOn(FIRST)).containsExactly(".gitignore", "a.txt");
  }

  @Tag("slow")
  @Test
  void aFormattersEditsAreCommittedWithTheWork() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.onGate("echo formatted | tee a.txt >notes.txt").run().ok();
    assertThat(project.sh("git show " + FIRST + ":a.txt " + FIRST + ":notes.txt"))
        .isEqualTo("formatted\nformatted\n");
    project.clean().ok();
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {":", "git add .; git commit -qm Scaffold; cd ..; git add -A"})
  void aNestedRepositoryStopsTheRunUntilItsFilesCanBeCommitted(String then) throws IOException {
    SmallProject project = new SmallProject(temporary, "app/main.js");
    project.onTurn("[ $KIND = work ] || exit 0; cd app; git init -q; " + then);
    assertThat(project.run().exits(3).err()).contains("app is a git repository of its own");
    assertThat(project.clean().exits(3).err()).contains("- app: ");

    project.inWorktree(1, "mv app/.git \"$BOX/old\"; git rm -qf --cached --ignore-unmatch app");
    project.resume().ok();
    assertThat(project.changedOn(FIRST)).containsExactly("app/main.js");
  }

  @Tag("slow")
  @Test
  void workInASubmoduleStopsTheRunUntilItIsCommittedAndPushed() throws IOException {
    SmallProject project = new SmallProject(temporary, "lib/b.txt").withSubmodule();
    assertThat(project.run().exits(11).err()).contains("lib/b.txt is in the submodule lib");
    project.config(SETUP).onSetup("git submodule update --init");
    assertThat(project.run().exits(3).err())
        .contains("lib is a submodule with uncommitted changes (b.txt)");

    project.inWorktree(1, "git -C lib add .; git -C lib commit -qm Work; git commit -qam Pointer");
    assertThat(project.resume().exits(3).err()).contains("exists only in this worktree");
    assertThat(project.clean().exits(3).err())
        .contains("of the submodule lib: it has not been pushed");

    project.inWorktree(1, "git -C lib push -q origin HEAD:refs/heads/work");
    project.resume().ok();
    project.clean().ok();
    assertThat(project.sh("git -C ../lib show \"$(git rev-parse " + FIRST + ":lib):b.txt\""))
        .isEqualTo("phase-01\n");
  }

  @Tag("slow")
  @Test
  void aSubmoduleThatMainMovedIsNotMovedBack() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").withSubmodule().config(SETUP);
    project.onSetup("git submodule update --init").stopAtGateOf(1);
    project.sh(
        "git -C ../lib commit -q --allow-empty -m New; git -C lib pull -q; git commit -qam Move");
    project.inWorktree(1, "git merge -q main");
    assertThat(project.resume().exits(3).err()).contains("run `git submodule update`");
    project.inWorktree(1, "git submodule update");
    project.resume().ok();
    assertThat(project.changedOn(FIRST)).containsExactly("a.txt");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"--cone web", "--no-cone /web/ /*.*"})
  void filesOutsideASparseCheckoutAreCommitted(String patterns) throws IOException {
    SmallProject project = new SmallProject(temporary, "api/new.txt", "api/more.txt");
    project.box.write("web/a", "").write("api/a", "").write("docs/a", "").commit();
    project.sh("set -f; git sparse-checkout set " + patterns);
    project.onTurn("[ -e api/new.txt ] || exit 1; mkdir -p docs; echo x >docs/unplanned.txt");
    project.run().ok();
    assertThat(project.changedOn(SECOND))
        .containsExactly("api/more.txt", "api/new.txt", "docs/unplanned.txt");
    assertThat(project.box.repo().resolve("api")).doesNotExist();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              git switch -qd; git commit -q --allow-empty -m x; rm -rf "$PWD"     | no branch holds it
          """)
  void cleanSeesWhatGitStatusDoesNot(String action, String loss) throws IOException {
    SmallProject project = new SmallProject(temporary, "src/a.txt");
    project.run().ok();
    project.inWorktree(1, action);
    assertThat(project.clean().exits(3).err()).contains(loss);
    project.sh("phax clean demo --force");
    assertThat(project.sh("git worktree list")).hasLineCount(1);
  }

  @Tag("slow")
  @Test
  void hooksInAnIgnoredFolderRunInTheWorktree() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write(".husky/_/.gitignore", "*\n");
    project.box.script(
        ".husky/_/pre-commit", "echo \"no $(git diff --cached --name-only)\"; exit 1");
    project.sh("git config core.hooksPath .husky/_");
    assertThat(project.run().exits(3).err()).startsWith("✗ git commit failed: no a.txt\n");
  }

  @Tag("slow")
  @Test
  void whatAHookChangesInTheCommitGoesThroughTheGate() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt").onGate("cat a.txt >>\"$BOX/gated\"");
    project.box.script(".git/hooks/pre-commit", "echo formatted >a.txt; git add a.txt");
    project.run().ok();
    assertThat(project.box.read("../gated")).isEqualTo("phase-01\nformatted\n");
    assertThat(project.sh("git rev-list --count main.." + FIRST)).isEqualTo("1\n");
  }
}
