package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, unit = TimeUnit.MINUTES)
class RunKillIT {
  private static final int KILLED = 128 + 9;
  private static final String NOTE_PID = "echo $$ >\"$BOX/phax\"; ";

  // A point is a label and the step that is saved. Phax dies at each new one that KILL_AT matches.
  // The checkpoint then fails, so that the script which called it goes no further.
  private static final String CHECKPOINT =
      """
      saved=$(grep -s -e '"step"' -e '"fixTurns"' "$HOME"/.phax/kit/runs/*/run.json | cut -d: -f2 | tr -d ' ",\\n')
      grep -qsxF "$saved $1" "$BOX/points" && exit 0
      echo "$saved $1" >>"$BOX/points"
      case $(grep -c . "$BOX/points") in
        $KILL_AT) kill -KILL "$(cat "$BOX/phax")"; exit 137 ;;
      esac
      """;

  private static final String GIT =
      """
      if [ "$1" = -c ]; then what="$3 $4"; else what="$1 $2"; fi
      case ${what%%%% *} in branch | worktree | add | commit) ;; *) exec %1$s "$@" ;; esac
      checkpoint "before git $what" || exit
      %1$s "$@"
      code=$?
      checkpoint "after git $what"
      exit $code
      """;

  @TempDir Path temporary;

  @Tag("slow")
  @Test
  void oneRunSurvivesAKillOnBothSidesOfEveryStep() throws IOException {
    ThreePhases project = withCheckpoints("all", "*");
    Ran ran = project.box.sh(NOTE_PID + ThreePhases.RUN).exits(KILLED);
    int kills = 0;
    for (; ran.exit() == KILLED; kills++) {
      ran = project.box.sh(NOTE_PID + ThreePhases.RESUME);
    }
    ran.ok();

    String points = project.box.read("../points");
    assertThat(points).hasLineCount(kills);
    assertThat(points)
        .containsSubsequence(
            "before git branch",
            "after git worktree add",
            " setup",
            " orient",
            " turn-start",
            " turn-end",
            " scopes",
            " gate-end",
            "before git commit",
            "after git commit",
            "handoff0",
            " cleanup",
            "fix1",
            "gate1",
            "done0done1handoff0");
    assertCommittedOnce(project);
  }

  @Test
  void aRunSurvivesASampleOfThoseKills() throws IOException {
    ThreePhases project = withCheckpoints("sample", "[1-4]3");
    Ran ran = project.box.sh(NOTE_PID + ThreePhases.RUN).exits(KILLED);
    while (ran.exit() == KILLED) {
      ran = project.box.sh(NOTE_PID + ThreePhases.RESUME);
    }
    ran.ok();
    assertCommittedOnce(project);
  }

  @Tag("slow")
  @Test
  void aRunSurvivesEachOfThoseKillsAlone() throws IOException {
    ThreePhases whole = withCheckpoints("whole", "none");
    whole.run().ok();
    List<String> points = whole.box.read("../points").lines().toList();
    assertThat(points).hasSizeGreaterThan(50);
    for (int i = 1; i <= points.size(); i++) {
      ThreePhases project = withCheckpoints("at-" + i, String.valueOf(i));
      project.box.sh(NOTE_PID + ThreePhases.RUN).exits(KILLED);
      assertThatCode(
              () -> {
                project.resume().ok();
                assertCommittedOnce(project);
              })
          .as(points.get(i - 1))
          .doesNotThrowAnyException();
    }
  }

  @Tag("slow")
  @Test
  void aRunSurvivesKillsAtRandomMoments() throws Exception {
    Random random = new Random(4);
    for (int round = 0; round < 4; round++) {
      ThreePhases project = new ThreePhases(temporary.resolve("round-" + round));
      for (int kill = 0; kill < 6; kill++) {
        boolean exists = Files.exists(project.state("run.json"));
        Process phax =
            project.box.start(
                "exec >\"$BOX/out\" 2>&1; " + (exists ? ThreePhases.RESUME : ThreePhases.RUN));
        awaitLines(project, phax, random.nextInt(10));
        phax.waitFor(random.nextInt(80), TimeUnit.MILLISECONDS);
        // Alone, as by kill -9, or with all its children, as when a terminal or container goes.
        List<ProcessHandle> children =
            random.nextBoolean() ? phax.descendants().toList() : List.of();
        phax.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        assertThat(phax.waitFor()).as(project.box.read("../out")).isIn(0, KILLED);
        Files.delete(project.box.outside("out"));
      }
      (Files.exists(project.state("run.json")) ? project.resume() : project.run()).ok();
      assertCommittedOnce(project);
    }
  }

  @Test
  void ofTwoResumesAtOnceOneIsLockedOut() throws Exception {
    ThreePhases project = new ThreePhases(temporary);
    project.onTurn("exit 75");
    project.run().exits(8);
    project.onTurn("until [ -f \"$BOX/go\" ]; do sleep 0.1; done");
    Process first = project.box.start(ThreePhases.RESUME);
    Process second = project.box.start(ThreePhases.RESUME);
    try {
      Process loser = (Process) CompletableFuture.anyOf(first.onExit(), second.onExit()).get();
      assertThat(loser.exitValue()).isEqualTo(7);
      assertThat(project.sh("phax ls")).contains(" running ");
      project.box.sh("phax clean add-invoices --force").exits(7);
    } finally {
      project.box.write("../go", "");
    }
    assertThat(List.of(first.waitFor(), second.waitFor())).containsExactlyInAnyOrder(0, 7);
    assertCommittedOnce(project);
  }

  @Tag("slow")
  @Test
  void sigtermEndsTheAgentAndFreesTheLock() throws Exception {
    ThreePhases project = new ThreePhases(temporary);
    project.onTurn("trap '' TERM; echo $$ >\"$BOX/agent\"; exec sleep 600");
    Process phax = project.box.start(ThreePhases.RUN + " 2>\"$BOX/err\"");
    long agent = project.awaitPid("agent", phax);

    phax.destroy();

    assertThat(phax.waitFor()).isEqualTo(130);
    assertThat(project.box.read("../err"))
        .contains("The work is in " + project.state("worktrees/phase-01"))
        .endsWith("Go on with: phax resume acme.add-invoices --yes\n");
    assertThat(project.isRunning(agent)).isFalse();
    assertThat(project.sh("phax ls")).isEqualTo("acme.add-invoices  interrupted  phase-01 agent\n");
    project.onTurn("");
    project.resume().ok();
    project.assertFinished();
  }

  @Tag("slow")
  @Test
  void resumeEndsTheAgentThatAKillLeftButNoStrangerWithAKnownId() throws Exception {
    ThreePhases project = new ThreePhases(temporary);
    project.onTurn("echo $$ >\"$BOX/agent\"; exec sleep 600");
    Process phax = project.box.start(ThreePhases.RUN);
    long agent = project.awaitPid("agent", phax);
    phax.destroyForcibly().waitFor();
    assertThat(project.isRunning(agent)).isTrue();
    Process stranger = project.box.start("exec sleep 600");
    try {
      Files.writeString(
          project.state("children"),
          stranger.pid() + " 1000000000000\n",
          StandardOpenOption.APPEND);
      project.onTurn("");

      assertThat(project.resume().ok().err()).contains("ended 1 command");

      assertThat(project.isRunning(agent)).isFalse();
      assertThat(stranger.isAlive()).isTrue();
    } finally {
      stranger.destroy();
    }
    project.assertFinished();
  }

  @Tag("slow")
  @Test
  void theLocksOfAGitThatDiedWithTheRunDoNotBlockIt() throws IOException {
    ThreePhases project = new ThreePhases(temporary);
    project.onTurn(
        """
        touch "$(git rev-parse --git-path index.lock)" "$(git rev-parse --git-path HEAD.lock)"
        touch "$(git rev-parse --git-path "$(git symbolic-ref HEAD).lock")"
        kill -KILL "$(cat "$BOX/phax")"
        """);
    project.box.sh(NOTE_PID + ThreePhases.RUN).exits(KILLED);
    project.onTurn("");
    project.resume().ok();
    project.assertFinished();
  }

  private ThreePhases withCheckpoints(String name, String killAt) throws IOException {
    ThreePhases project = new ThreePhases(temporary.resolve(name));
    project.box.env("KILL_AT", killAt).standIn("checkpoint", CHECKPOINT);
    project.box.standIn("git", GIT.formatted(Sandbox.quote(Sandbox.TOOLS.resolve("git"))));
    return project;
  }

  private static void awaitLines(ThreePhases project, Process phax, int count) throws Exception {
    Path out = project.box.outside("out");
    while (phax.isAlive() && !(Files.exists(out) && Files.readAllLines(out).size() >= count)) {
      phax.waitFor(5, TimeUnit.MILLISECONDS);
    }
  }

  private static void assertCommittedOnce(ThreePhases project) throws IOException {
    project.assertFinished();
    assertThat(
            project.sh(
                "for n in 1 2 3; do git reflog phax/add-invoices--phase-0$n; done | grep -c ' commit: '"))
        .isEqualTo("3\n");
  }
}
