package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StashTest {
  private static final String LIST = "git stash list --date=raw --format='%H %gd %gs'";

  private TestWorktree tree;
  private String usersEntries;

  @BeforeEach
  void stashTwoThingsOfTheUsers(@TempDir Path temporary) throws IOException {
    tree = new TestWorktree(temporary, "");
    usersEntries =
        tree.inCheckout(
            "for n in 1 2; do echo mine $n >notes.txt; git stash -q -m \"mine $n\"; done; " + LIST);
  }

  @Test
  void workThatTheAgentStashedComesBack() {
    turn("echo second >notes.txt; echo new >a.txt; git stash -q -u");

    assertThat(tree.sh("cat notes.txt a.txt")).isEqualTo("second\nnew\n");
    assertThat(tree.sh(LIST)).isEqualTo(usersEntries);
  }

  @ParameterizedTest
  @ValueSource(strings = {"git stash clear", "git stash drop -q stash@{1}"})
  void entriesThatTheAgentDroppedComeBackInOrder(String command) {
    turn(command);

    assertThat(tree.sh(LIST)).isEqualTo(usersEntries);
  }

  @Test
  void theUsersWorkDoesNotSlipIntoTheCommit() {
    assertThatThrownBy(() -> turn("git stash pop -q"))
        .hasMessageContaining("applied your stash")
        .hasMessageContaining("notes.txt");

    assertThat(tree.sh(LIST)).isEqualTo(usersEntries);
  }

  @Test
  void aVersionThatCannotComeBackIsKeptOnARef() {
    assertThatThrownBy(() -> turn("echo older >notes.txt; git stash -q; echo newer >notes.txt"))
        .hasMessageContaining("refs/kept/");

    assertThat(
            tree.sh(
                "cat notes.txt; git show $(git for-each-ref --format='%(refname)' refs/kept):notes.txt"))
        .isEqualTo("newer\nolder\n");
    assertThat(tree.sh(LIST)).isEqualTo(usersEntries);
  }

  @Test
  void anEntryThatTheUserMakesMeanwhileStays() {
    turn("cd ../../checkout; echo third >notes.txt; git stash -q -m 'mine 3'");

    assertThat(tree.sh(LIST)).contains("mine 3").endsWith(usersEntries);
  }

  @Test
  void anEntryThatTheUserPopsMeanwhileStaysGone() {
    turn("cd ../../checkout; git stash pop -q");

    assertThat(tree.sh(LIST)).contains("mine 1").doesNotContain("mine 2");
    assertThat(tree.warnings).isEmpty();
  }

  private void turn(String text) {
    Stash stash = new Stash(tree.worktree);
    tree.sh(text);
    stash.putBack("work", "refs/kept", tree.warnings::add);
  }
}
