package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A commit holds all of the work and nothing else. */
class StagingTest {
  private static final String IGNORES = "printf '.env\\nkeys/\\nmodules/\\n' >.gitignore";
  private static final String SECRETS =
      "echo key >.env; mkdir keys modules; echo key >keys/a; (cd modules; seq 1001 | xargs touch)";

  @TempDir Path temporary;

  @Test
  void whatSetupAndTheGateWroteStaysOutUntilSomeoneEditsIt() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.step(
        Authors.Source.SETUP,
        "ln -s .. link; mkdir made; echo x | tee 'made/[a]' made/edited >>notes.txt");
    tree.sh("git add -A; echo x | tee a.txt made/unplanned >>made/edited");
    tree.step(Authors.Source.GATE, "echo x >report.xml");

    assertThat(tree.stage()).containsExactly("a.txt", "made/edited", "made/unplanned");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo dist/ >.gitignore",
        "rm .gitignore; echo more | tee -a .env >>keys/a",
        ": >.gitignore; git add -A",
        "echo '# note' >>.gitignore; git add -f .env keys modules"
      })
  void anIgnoredFileThatSetupWroteStaysOutWhateverTheAgentDoes(String action) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, IGNORES);
    tree.step(Authors.Source.SETUP, SECRETS);
    tree.sh(action);

    assertThat(tree.stage()).containsExactly(".gitignore");
    tree.staging().saveOn("refs/saved", "work", "Attempt", tree.scan());
    assertThat(tree.sh("git diff --name-only main refs/saved")).isEqualTo(".gitignore\n");
  }

  @Test
  void theAgentsOwnFileBesideSetupsIsCommittedOnceItIsNotIgnored() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, IGNORES);
    tree.step(Authors.Source.SETUP, SECRETS);
    tree.sh("echo x >keys/README; : >.gitignore");

    assertThat(tree.stage()).containsExactly(".gitignore", "keys/README");
  }

  @Test
  void aCommitThatTookInSetupsIgnoredFileIsRefusedUntilItIsTakenBack() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, IGNORES);
    tree.step(Authors.Source.SETUP, "echo key >.env");
    tree.sh(": >.gitignore");
    tree.person("git add -A; git commit -qm Wip; git rm -q --cached .env; git commit -qm Oops");

    assertThatThrownBy(tree::stage).hasMessageEndingWith("commands.setup wrote: .env");
    tree.sh("git reset -q " + tree.start);
    assertThat(tree.stage()).containsExactly(".gitignore");
  }

  @Test
  void aPersonsIgnoredFileIsCommittedOnlyIfAPersonStopsIgnoringIt() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, IGNORES);
    tree.person("echo key >.env; mkdir keys; echo x >keys/a");
    tree.person("git add -f keys/a");
    tree.sh(": >.gitignore");

    assertThat(tree.stage()).containsExactly(".gitignore", "keys/a");
  }

  @Test
  void theGatesEditsJoinTheWorkButAreNoWorkOnTheirOwn() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.step(Authors.Source.GATE, "echo x | tee a.txt notes.txt >report.xml");
    assertThat(tree.stage()).isEmpty();

    tree.sh("touch work");
    assertThat(tree.stage()).containsExactly("a.txt", "notes.txt", "work");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          touch a.txt; echo a.txt >.gitignore                      | a.txt is in the plan, but git ignores it   | git add --force a.txt
          git init -q app; touch app/a                             | app is a git repository of its own         | rm -rf app/.git
          touch lib/hidden                                         | lib is a submodule that was never fetched  | mv lib/hidden .
          git submodule -q update --init; touch lib/b              | lib is a submodule with uncommitted changes (b) | mv lib/b .
          git submodule -q update --init; git -C lib commit -q --allow-empty -m x | exists only in this worktree | git -C lib push -q origin HEAD:refs/heads/x
          """)
  void whatGitCannotRecordIsRefusedUntilItIsMended(String action, String reason, String mend)
      throws IOException {
    TestWorktree tree = new TestWorktree(temporary, TestWorktree.submodule());
    tree.sh(action);

    assertThatThrownBy(tree::stage).hasMessageContaining(reason);
    assertThat(tree.onlyCopies()).isNotEmpty();
    tree.sh(mend);
    assertThat(tree.stage()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--cone web", "--no-cone /web/ /notes.txt"})
  void aFileOutsideASparseCheckoutIsCommittedAndNoneIsDeleted(String patterns) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "mkdir web docs; touch web/a docs/a");
    tree.sh("git sparse-checkout set " + patterns + "; mkdir docs; touch docs/new");

    assertThat(tree.stage()).containsExactly("docs/new");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          git update-index --assume-unchanged notes.txt; echo x >notes.txt  | notes.txt: not committed
          git update-index --skip-worktree notes.txt; echo x >notes.txt     | notes.txt: not committed
          git config status.showUntrackedFiles no; echo x >new.txt          | new.txt: not committed
          git init -q src                                                   | src/.git: a git repository
          git switch -qd; git commit -q --allow-empty -m x; git switch -q - | no branch holds it
          git bisect start                                                  | an unfinished git bisect
          """)
  void anOnlyCopyIsSeenWhereGitStatusShowsNone(String action, String loss) throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "mkdir src; touch src/a");
    tree.step(Authors.Source.SETUP, "touch made");
    assertThat(tree.onlyCopies()).isEmpty();
    tree.sh(action);

    assertThat(tree.onlyCopies()).singleElement().asString().contains(loss);
  }
}
