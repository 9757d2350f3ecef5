package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing private is left or committed, and the user's git goes on working. */
class LeaksIT {
  private static final String INSTALL_HOOK =
      "ln -sf \"$PWD/notes.txt\" \"$(git rev-parse --git-path hooks)/pre-push\"; git config --global core.hooksPath \"$PWD\"";

  @TempDir Path temporary;

  @Test
  void aRunCommitsNoIgnoredFileOfSetupAndKeepsTheUsersHooks() throws IOException {
    SmallProject project = withHook("echo key >.env; " + INSTALL_HOOK);
    project.box.write(".gitignore", ".env\n").commit();

    Ran ran = project.onTurn("echo dist/ >.gitignore").run().ok();

    assertThat(project.changedOn(SmallProject.FIRST)).containsExactly(".gitignore", "a.txt");
    assertThat(ran.err())
        .contains("commands.setup wrote it: .env", "hooks/pre-push, core.hookspath");
    assertHookIsTheUsers(project);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRehearsalKeepsTheUsersHooksFromItsSetupAndItsGate(boolean inSetup) throws IOException {
    SmallProject project =
        withHook(inSetup ? INSTALL_HOOK : "").onGate(inSetup ? "" : INSTALL_HOOK);

    Ran ran = project.box.sh("phax-conformance check --rehearse").ok();

    assertThat(ran.err()).contains("hooks/pre-push, core.hookspath");
    assertHookIsTheUsers(project);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "TERM, phax run --plan plan.md, :",
    "KILL, phax run --plan plan.md, phax clean demo --force",
    "TERM, phax-conformance check --rehearse, :",
    "KILL, phax-conformance check --rehearse, rm -r \"$(git worktree list | grep -o '/.*rehearsal-[0-9]*/')\"; git worktree prune; phax-conformance check --rehearse"
  })
  void theHooksAreKeptWhenASignalComesDuringSetup(String signal, String command, String next)
      throws IOException {
    SmallProject project =
        withHook(INSTALL_HOOK + "; kill -" + signal + " \"$(cat \"$BOX/phax\")\"; sleep 1");

    assertThat(project.box.sh("echo $$ >\"$BOX/phax\"; exec " + command).exit()).isGreaterThan(128);
    project.onSetup("").sh(next);

    assertHookIsTheUsers(project);
  }

  @ParameterizedTest
  @CsvSource({"TERM, :", "HUP, :", "KILL, phax ls"})
  void noCopyOfALoginOutlivesItsTurn(String signal, String next) throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.box.write("../home/.claude/settings.json", "{\"env\":{\"KEY\":\"made-up-key\"}}");
    project.box.standIn(
        "claude",
        "phax ls; grep -rl made-up-key ~/.phax >\"$BOX/during\"; kill -"
            + signal
            + " \"$(cat \"$BOX/phax\")\"; sleep 1");

    project.box.sh(
        "echo $$ >\"$BOX/phax\"; exec phax artifact new plan x --headless --brief notes.txt");
    project.sh(next);

    assertThat(project.box.read("../during")).hasLineCount(1);
    assertThat(project.box.sh("grep -rl made-up-key ~/.phax").out()).isEmpty();
  }

  private SmallProject withHook(String setup) throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt").config("'commands':{'setup':['prepare']},");
    project.box.script(".git/hooks/pre-push", "echo mine");
    return project.onSetup(setup);
  }

  private static void assertHookIsTheUsers(SmallProject project) throws IOException {
    assertThat(project.sh("\"$(git rev-parse --git-path hooks)/pre-push\"")).isEqualTo("mine\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void whatAnUnfinishedGateWroteStaysOutOfTheCommitAndIsNotDeleted(String signal)
      throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt");
    project.onTurn("[ $KIND = handoff ] || echo work >unplanned.txt");
    project.onGate(
        "echo formatted >>unplanned.txt; echo secret >dump; kill -"
            + signal
            + " \"$(cat \"$BOX/phax\")\"; sleep 1");
    assertThat(project.box.sh("echo $$ >../phax; exec phax run --plan plan.md").exit())
        .isGreaterThan(128);
    project.onGate("").inWorktree(1, "echo mine >mine.txt; git add mine.txt");

    assertThat(project.resume().ok().out()).contains("cut short may have written it: dump");
    assertThat(project.changedOn(SmallProject.FIRST))
        .containsExactly("a.txt", "mine.txt", "unplanned.txt");
    assertThat(project.clean().exits(3).err()).contains("dump");
  }

  @Test
  void whatAKilledSetupWroteStaysOutOfTheCommitAndIsNotDeleted() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt").config("'commands':{'setup':['prepare']},");
    project.onSetup("[ -e token ] || { echo secret >token; kill -KILL \"$(cat \"$BOX/phax\")\"; }");
    project.box.sh("echo $$ >../phax; exec phax run --plan plan.md").exits(137);
    project.onSetup("");

    assertThat(project.resume().ok().out()).contains("which may have written it: token");
    assertThat(project.changedOn(SmallProject.FIRST)).containsExactly("a.txt");
    assertThat(project.clean().exits(3).err()).contains("token");
  }
}
