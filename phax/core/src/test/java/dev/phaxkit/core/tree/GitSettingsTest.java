package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitSettingsTest {
  private static final String LOOK =
      "git config --local --list | sort; cd .git/hooks; for f in *; do echo \"$f $(readlink \"$f\") $(test -x \"$f\" && cat \"$f\")\"; done";
  private static final String HOOKS = "H=$(git rev-parse --git-path hooks); ";

  @TempDir Path temporary;

  private TestWorktree tree;
  private GitSettings settings;

  @BeforeEach
  void installAHook() throws IOException {
    tree =
        new TestWorktree(
            temporary,
            "rm -rf .git/hooks; mkdir .git/hooks; echo 'exit 0' >.git/hooks/pre-push; chmod +x .git/hooks/pre-push");
    settings =
        new GitSettings(
            tree.checkout.resolve(".git"), tree.worktree.path(), temporary.resolve("copy"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ln -sf \"$PWD/notes.txt\" \"$H/pre-push\"",
        "echo \"exec $PWD/.venv/python\" >\"$H/pre-commit\"",
        "chmod -x \"$H/pre-push\"",
        "rm -r \"$H\"",
        "rm -r \"$H\"; ln -s \"$PWD\" \"$H\"",
        "git config core.hooksPath .husky/_",
        "git config filter.lfs.clean \"$PWD/bin/lfs\"; git config --unset user.name; git config user.email ci@example.invalid"
      })
  void whateverSetupDoesIsUndoneAndNamed(String setup) throws IOException {
    String before = tree.inCheckout(LOOK);
    settings.protecting(
        GitSettings.Undo.EVERYTHING, tree.warnings::add, () -> tree.sh(HOOKS + setup));

    assertThat(tree.inCheckout(LOOK)).isEqualTo(before);
    assertThat(tree.warnings)
        .singleElement()
        .asString()
        .containsPattern("as they were: (hooks|core.hookspath|filter)");
    assertThat(settings.copy()).doesNotExist();
  }

  @Test
  void whatTheWorktreeGoesOnNeedingStays() throws IOException {
    settings.protecting(
        GitSettings.Undo.EVERYTHING,
        tree.warnings::add,
        () -> tree.sh("git config submodule.lib.url ../lib"));

    assertThat(tree.inCheckout("git config submodule.lib.url")).isEqualTo("../lib\n");
    assertThat(tree.warnings).isEmpty();
  }

  @Test
  void whatAPersonSetsDuringALongTurnIsNotLost() throws IOException {
    settings.protecting(
        GitSettings.Undo.HOOKS,
        tree.warnings::add,
        () ->
            tree.inCheckout(
                "git config alias.s status; git config core.hooksPath /dev/null; echo mine >.git/hooks/pre-push"));

    assertThat(tree.inCheckout(LOOK))
        .contains("alias.s=status", "exit 0")
        .doesNotContain("hookspath");
    assertThat(tree.checkout.resolve(".git/phax-replaced-hooks/pre-push")).hasContent("mine");
  }

  @Test
  void afterAKillOnlyWhatPointsIntoTheWorktreeIsUndone() throws IOException {
    settings.protecting(
        GitSettings.Undo.EVERYTHING,
        tree.warnings::add,
        () -> tree.sh("cp -R ../../copy ../../left"));
    tree.sh(
        HOOKS
            + "ln -sf \"$PWD/notes.txt\" \"$H/pre-push\"; echo mine >\"$H/commit-msg\"; git config alias.s status; mv ../../left ../../copy");

    settings.restore(GitSettings.Undo.WHAT_NAMES_THE_WORKTREE, tree.warnings::add);

    assertThat(tree.inCheckout(LOOK)).contains("alias.s=status", "commit-msg", "pre-push  exit 0");
  }
}
