package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.gate.guard.ProtectedPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeScanTest {
  private static final String CI =
      "mkdir -p ci/deep; echo a >ci/a; echo b >ci/b; echo c >ci/deep/c; chmod +x ci/deep/c; ln -s a ci/link";

  @TempDir Path temporary;

  @Test
  void everyKindOfChangeIsFoundWhateverGitIsTold() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, CI);
    tree.watched = new ProtectedPaths(List.of("**/*.lock"));
    tree.sh(
        """
        git update-index --skip-worktree ci/a; echo hidden >ci/a
        git update-index --assume-unchanged notes.txt; echo hidden >notes.txt
        git mv ci/b ci/renamed; git commit -qm Rename
        printf '*.LOCK\\nout/\\n' >.gitignore; mkdir -p out/deep; touch new.LOCK out/deep/a.lock out/other
        chmod -x ci/deep/c; ln -sfn b ci/link; mkdir .phax-context; touch .phax-context/a.lock
        git config status.showUntrackedFiles no; touch 'new file'
        """);

    assertThat(tree.scan().since(tree.start))
        .containsOnlyKeys(
            ".gitignore",
            "ci/a",
            "ci/b",
            "ci/deep/c",
            "ci/link",
            "ci/renamed",
            "new file",
            "new.LOCK",
            "notes.txt",
            "out/deep/a.lock");
    assertThat(tree.scan().ignored).containsExactly("new.LOCK", "out/");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo x >ci/a; git commit -qam Change; git checkout -q main -- ci/a",
        "echo x >ci/a; git add ci/a; git show main:ci/a >ci/a",
        "git rm -q --cached ci/a",
        "touch new; git add new; git commit -qm Add; rm new",
        "rm crlf; git checkout -q crlf; git rm -q --cached crlf"
      })
  void aChangeThatWasUndoneIsNone(String action) throws IOException {
    TestWorktree tree =
        new TestWorktree(temporary, CI + "; echo 'crlf eol=crlf' >.gitattributes; echo a >crlf");
    tree.sh(action);

    assertThat(tree.scan().since(tree.start)).isEmpty();
  }

  @Test
  void aReplacedBaseHidesNothing() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.sh(
        "echo x >notes.txt; git add .; git replace HEAD \"$(git commit-tree -m Fake \"$(git write-tree)\")\"");

    assertThat(tree.scan().since(tree.start)).containsOnlyKeys("notes.txt");
  }

  @Test
  void aWatchedFileInASubmoduleIsComparedWithTheCommitThatTheBaseRecords() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, TestWorktree.submodule());
    tree.watched = new ProtectedPaths(List.of("lib/*.txt"));
    tree.sh("git submodule -q update --init");
    assertThat(tree.scan().since(tree.start)).isEmpty();

    tree.sh("cd lib; echo x >lib.txt; echo x >other; git add .; git commit -qm Work");
    assertThat(tree.scan().since(tree.start)).containsOnlyKeys("lib", "lib/lib.txt");
  }

  @Test
  void aScanOfAPersonsCheckoutLeavesItsIndexAsItIs() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, CI);
    String index =
        tree.inCheckout(
            "git update-index --assume-unchanged ci/a; touch ci/b; echo x >notes.txt; cksum .git/index");

    assertThat(TreeScan.ofCheckout(tree.checkout, WatchedPaths.NONE).since(tree.start))
        .containsOnlyKeys("notes.txt");
    assertThat(tree.inCheckout("cksum .git/index")).isEqualTo(index);
  }
}
