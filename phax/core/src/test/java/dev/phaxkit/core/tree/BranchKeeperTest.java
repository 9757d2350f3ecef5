package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BranchKeeperTest {
  private static final String MAIN_MOVES = "echo main >notes.txt; git commit -qam Main";

  @TempDir Path temporary;

  @ParameterizedTest
  @ValueSource(strings = {":", "git switch -qc side", "git switch -qd"})
  void anAgentsCommitsAreFoldedWithTheFilesAsTheyAre(String first) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.sh(first + "; touch a.txt; git add .; git commit -qm Agent; touch b.txt");
    tree.branch.fold(true);

    assertThat(tree.sh("git rev-parse HEAD; git branch --show-current"))
        .isEqualTo(tree.start + "\nwork\n");
    assertThat(tree.stage()).containsExactly("a.txt", "b.txt");
    assertThat(tree.warnings).singleElement().asString().contains("HEAD had moved");
  }

  @Test
  void aMergeOfAnotherBranchIsNotFolded() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    String main = tree.inCheckout(MAIN_MOVES + "; git rev-parse HEAD").strip();
    tree.sh("git merge -q main");
    tree.branch.fold(true);

    assertThat(tree.branch.head()).isEqualTo(main);
  }

  @Test
  void aPersonsCommitThatTheAgentDropsIsNamedAndCanBeMergedBack() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.sh("touch mine; git add .; git commit -qm Mine");
    tree.branch.takeOver();
    tree.sh("git reset -q --hard main");

    assertThatThrownBy(() -> tree.branch.fold(true))
        .hasMessageContaining("no longer holds the commit");
    tree.branch.merge(tree.branch.dropped().orElseThrow());
    assertThat(tree.stage()).containsExactly("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          git rebase main                    | git rebase is unfinished
          git merge main                     | git merge is unfinished
          git cherry-pick main               | git cherry-pick is unfinished
          git revert --no-commit HEAD        | git revert is unfinished
          git merge main; git merge --quit   | has unresolved conflicts
          git switch -c side                 | is not on the phase's branch
          """)
  void whatAPersonHasNotFinishedIsLeftAsItIs(String action, String reason) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.inCheckout(MAIN_MOVES);
    tree.sh("echo mine >notes.txt; git commit -qam Mine; set +e; " + action + "; :");
    String before = tree.sh("git rev-parse HEAD work; git status");

    assertThatThrownBy(tree.branch::takeOver).hasMessageContaining(reason);
    assertThat(tree.sh("git rev-parse HEAD work; git status")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"git merge -q --no-edit main", "git rebase -q main"})
  void whatCameFromMainIsPartOfTheBaseAndAWipCommitIsNot(String takeIn) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    String start =
        tree.sh("touch earlier; git add .; git commit -qm Earlier; git rev-parse HEAD").strip();
    tree.inCheckout(MAIN_MOVES);
    tree.sh("touch wip; git add .; git commit -qm Wip; git branch backup; " + takeIn);
    tree.inCheckout("touch later; git add .; git commit -qm Later");

    TreeScan scan = tree.scan();
    String base =
        new MergedBase(tree.worktree.git(), tree.warnings::add)
            .of(start, scan.head(), List.of("main", "gone"));

    assumeTrue(tree.warnings.isEmpty(), "needs git 2.38");
    assertThat(scan.since(base)).containsOnlyKeys("wip");
  }
}
