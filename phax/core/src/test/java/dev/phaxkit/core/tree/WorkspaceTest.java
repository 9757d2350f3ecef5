package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.TestTree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  @TempDir Path folder;

  @Test
  void onlyALinkedWorktreeWithTheContextFolderIsAPhases() throws IOException {
    TestTree main = TestTree.repository(folder.resolve("main")).write(".phax-context/a", "");
    main.git("commit", "-q", "--allow-empty", "-m", "Start")
        .git("worktree", "add", "-q", "../linked");
    TestTree linked = TestTree.in(folder.resolve("linked")).write("src/a", "");

    assertThat(Workspace.locate(main.root()).isPhaseWorktree()).isFalse();
    assertThat(Workspace.locate(linked.root()).isPhaseWorktree()).isFalse();

    linked.write(".phax-context/a", "");
    assertThat(Workspace.locate(linked.root().resolve("src")))
        .isEqualTo(new Workspace(linked.root().resolve("src"), linked.root(), main.root()));
  }

  @Test
  void aRootWhoseNameEndsInASpaceKeepsIt() throws IOException {
    TestTree tree = TestTree.repository(folder.resolve("a b "));

    assertThat(Workspace.locate(tree.root())).isEqualTo(tree.workspace());
  }

  @Test
  void aBareRepositoryIsNoWorkingTree() throws IOException {
    TestTree.in(folder).git("init", "-q", "--bare");

    assertThatThrownBy(() -> Workspace.locate(folder))
        .hasMessageStartingWith("not inside a git working tree");
  }
}
