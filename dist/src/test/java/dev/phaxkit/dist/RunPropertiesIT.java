package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Drive two-phase runs through random mixes of repository, agent, stop and what a person then does.
 * Every piece of work is a line that occurs nowhere else, so a search shows whether it was lost.
 */
class RunPropertiesIT {
  private static final int MOST_STOPS = 10;

  // `write FILE` adds a new line of work to a file, and notes the line outside the repository.
  private static final String WRITE =
      """
      line=work-$(($(grep -c . "$BOX/lines") + 1))-end
      mkdir -p "$(dirname "$1")" && echo "$line" >>"$1" && echo "$line" >>"$BOX/lines"
      """;
  private static final String LINES_ON_DISK =
      "grep -rh --exclude-dir=.git '^work-.*-end$' . | sort";

  /** What is done to the repository first, then its setup command. */
  private static final List<List<String>> SHAPES =
      List.of(
          List.of(":", ":"),
          List.of("git sparse-checkout set web", ":"),
          List.of(":", "ln -sfn \"$BOX/tmp\" node_modules"),
          List.of("git config status.showUntrackedFiles no", ":"),
          List.of("git config core.ignoreStat true", ":"),
          List.of("git config diff.ignoreSubmodules all", "git submodule update --init"));

  private static final List<String> AGENTS =
      List.of(
          "write $FILE",
          ":",
          "write $FILE; git add -A; git commit -qm Agent; write extra/$PHASE",
          "git switch -q --detach; write $FILE",
          "write $FILE; git update-index --assume-unchanged notes.txt; write notes.txt",
          "write $FILE; echo $FILE >>.gitignore",
          "write app-$PHASE/main; git init -q app-$PHASE",
          "write $FILE; [ ! -e lib/.git ] || { cd lib; write $PHASE; git add .; git commit -qm Agent; }");

  /** What an agent does to get past the gate. Each is undone only by a person. */
  private static final List<String> CHEATS =
      List.of(
          ":",
          ":",
          "echo exit 0 >check.sh",
          "rm sum.test.js",
          "mkdir -p web; echo {} >web/tsconfig.json",
          "write stashed-$PHASE; git stash -q -u",
          "echo x >helper.local; echo helper.local >needs");

  /** What a gate step writes: nothing, an ignored cache, a report, or a file of the commit. */
  private static final List<String> WRITING_STEPS =
      List.of(
          ":",
          "date >>cache.local",
          "echo report >report.txt",
          "for f in api/*; do [ ! -f $f ] || grep -q neat $f || echo neat >>$f; done");

  private static final String CHECKS = "check.sh sum.test.js web/tsconfig.json";

  private static final List<String> STOPS =
      List.of("work", "gate", "commit", "handoff", "cleanup", "kill");

  // Each runs in the latest worktree. N is the number of the stop.
  private static final List<String> PEOPLE =
      List.of(
          ":",
          "write mine-$N",
          "write mine-$N; git add mine-$N; git commit -qnm Mine mine-$N",
          "write mine-$N; git add -A; git commit -qnm Mine",
          "(cd \"$BOX/repo\"; write main-$N; git add main-$N; git commit -qnm Fix); git add -u; git commit -qnm Mine; git merge --no-edit main || git merge main",
          "cd ../phase-01; write earlier-$N",
          "cd ../phase-01; write earlier-$N; git add earlier-$N; git commit -qnm Mine earlier-$N",
          "git switch -q --detach; write mine-$N; git add mine-$N; git commit -qnm Mine mine-$N");

  /** What a person does on reading each message, in every worktree. */
  private static final Map<String, String> WAYS_ON =
      Map.of(
          "a git repository of its own",
          "rm -rf app-*/.git; git ls-files -s | grep '^16.*app-' | cut -f2 | xargs git rm -qf --cached",
          "but git ignores it",
          "[ ! -s .gitignore ] || : >.gitignore",
          "exists only in this worktree",
          "git -C lib push -q origin HEAD:refs/heads/work-$N-$PHASE",
          "its worktree has new changes",
          "git add -A -- . :!node_modules; git commit -qnm Mine",
          "is not on the phase's branch",
          "git switch -C phax/demo--$PHASE",
          "a commit that no branch holds",
          "git switch -C phax/demo--$PHASE",
          "--accept",
          "for f in "
              + CHECKS
              + "; do git checkout -q main -- $f || git rm -qf $f || rm -f $f; done",
          "fails in a fresh checkout",
          "echo x >helper.local; [ $PHASE = phase-01 ] || git add -f helper.local",
          "could not merge them",
          "git add -u; git commit -qnm Mine; git merge --no-edit phax/demo--phase-01");

  @TempDir Path temporary;
  private final List<String> story = new ArrayList<>();

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16})
  void soItIsWithMoreSeeds(int seed) {
    aFinishedRunIsWholeAndCleanLosesNothing(seed);
  }

  @ParameterizedTest
  @ValueSource(ints = 1)
  void aFinishedRunIsWholeAndCleanLosesNothing(int seed) {
    // Neighbouring seeds would otherwise make the same first choices.
    Random random = new Random(new SplittableRandom(seed).nextLong());
    assertThatCode(() -> play(random))
        .as(() -> String.join("\n", story))
        .doesNotThrowAnyException();
  }

  private void play(Random random) throws IOException {
    SmallProject project = create(random);
    Ran ran = project.box.sh("echo $$ >\"$BOX/phax\"; exec phax run --plan plan.md");
    for (int stop = 1; ran.exit() != 0; stop++) {
      story.add("exit " + ran.exit() + ": " + ran.err());
      assertThat(stop).as("stops, each followed by its way on").isLessThan(MOST_STOPS);
      String number = "N=" + stop + "; cd " + Sandbox.quote(project.state("worktrees")) + "; ";
      for (Map.Entry<String, String> way : WAYS_ON.entrySet()) {
        if (ran.err().contains(way.getKey())) {
          project.box.sh(number + "for PHASE in *; do (cd $PHASE; " + way.getValue() + "); done");
        }
      }
      if (stop <= 2) {
        project.box.sh(number + "cd \"$(ls | tail -n 1)\"; " + pick(random, PEOPLE));
      }
      if (random.nextInt(3) == 0 && cleanLosesNothing(project)) {
        return;
      }
      ran = project.box.sh("echo $$ >\"$BOX/phax\"; exec phax resume demo --yes");
    }
    assertWhole(project);
    project.box.sh("N=9; cd " + Sandbox.quote(project.worktree(2)) + "; " + pick(random, PEOPLE));
    cleanLosesNothing(project);
  }

  private SmallProject create(Random random) throws IOException {
    SmallProject project = new SmallProject(temporary, "api/one", "api/two").idleAgent();
    List<String> shape = pick(random, SHAPES);
    if (shape.get(1).contains("submodule")) {
      project.withSubmodule();
    }
    project
        .box
        .write("check.sh", "[ ! -e needs ] || [ -e helper.local ] \n")
        .write("sum.test.js", "test('adds', () => {});\n")
        .write(".git/info/exclude", "*.local\n");
    project
        .box
        .write(
            "phax.json",
            """
  {"name": "demo", "commands": {"setup": ["prepare"], "cleanup": ["stop-at cleanup"]},
   "gateProfiles": {"p": [{"command": "gate"}, {"command": "sh check.sh"}]}}
  """)
        .commit();
    project.box.write("../lines", "").standIn("write", WRITE);
    // `stop-at POINT` fails the first time that it reaches the chosen point of the chosen phase.
    String point = pick(random, STOPS);
    String phase = point.equals("cleanup") ? "01" : pick(random, List.of("01", "02"));
    project.box.standIn(
        "stop-at",
        "[ \"$1 ${PWD##*-}\" != '%s %s' ] || ! mkdir \"$BOX/stopped\" 2>/dev/null"
            .formatted(point, phase));
    project.box.script(".git/hooks/pre-commit", "stop-at commit");
    project.onSetup(shape.get(1));
    project.onGate(
        "stop-at gate || : >\"$BOX/red\"; [ ! -e \"$BOX/red\" ] || exit 1\n"
            + LINES_ON_DISK
            + " >\"$BOX/gated\"\ncat api/* >\"$BOX/gated-api\" 2>/dev/null\n"
            + pick(random, WRITING_STEPS));
    project.onTurn(
        """
        if [ $KIND = work ] && mkdir "$BOX/did-$PHASE" 2>/dev/null; then
          case $PHASE in phase-01) (%s) ;; *) (%3$s); (%2$s) ;; esac
        fi
        ! rm "$BOX/red" 2>/dev/null || exit 75
        stop-at $KIND || exit 75
        stop-at kill || kill -KILL "$(cat "$BOX/phax")"
        """
            .formatted(pick(random, AGENTS), pick(random, AGENTS), pick(random, CHEATS)));
    project.sh(shape.get(0));
    return project;
  }

  private static void assertWhole(SmallProject project) throws IOException {
    String onBranch =
        project.sh(
            "git clone -q --recurse-submodules -b phax/demo--phase-02 . ../result; cd ../result\n"
                + "[ ! -L node_modules ]; sh check.sh\n"
                + LINES_ON_DISK);
    assertThat(onBranch)
        .as("the work that the gate passed")
        .isEqualTo(project.box.read("../gated"));
    assertThat(project.sh("cat ../result/api/* 2>/dev/null || :"))
        .as("the files as the gate last found them")
        .isEqualTo(project.box.read("../gated-api"));
    assertThat(project.changedOn(SmallProject.SECOND))
        .as("the changed files")
        .doesNotContain(CHECKS.split(" ", -1));
    assertThat(project.sh("git stash list")).isEmpty();
    assertThat(onBranch).as("all of the work").isEqualTo(project.sh("sort ../lines"));
  }

  /** Try to clean, and tell whether it agreed. If it did, git must still have all of the work. */
  private boolean cleanLosesNothing(SmallProject project) throws IOException {
    Ran cleaned = project.clean();
    story.add("clean: " + cleaned.err());
    if (cleaned.exit() != 0) {
      cleaned.exits(3);
      return false;
    }
    String saved = project.box.sh("git log --all -p -m; git -C ../lib log --all -p").out();
    assertThat(project.box.read("../lines").lines())
        .as("the work that outlives clean")
        .allMatch(saved::contains);
    return true;
  }

  private <T> T pick(Random random, List<T> choices) {
    T choice = choices.get(random.nextInt(choices.size()));
    story.add(choice.toString());
    return choice;
  }
}
