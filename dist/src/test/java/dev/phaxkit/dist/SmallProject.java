package dev.phaxkit.dist;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A project for a short run, named {@code demo}. Its gate passes until a test says otherwise, and
 * its stand-in agent writes each phase's planned file.
 */
final class SmallProject {
  static final String FIRST = "phax/demo--phase-01";
  static final String SECOND = "phax/demo--phase-02";

  private static final Path AGENTS =
      Checkout.ROOT.resolve("fixtures/src/main/resources/dev/phaxkit/fixtures/agents");
  private static final String TURN =
      """
      KIND=work
      if grep -q phase-handoff.md "$PROMPT"; then KIND=handoff
      elif grep -q '^The gate failed' "$PROMPT"; then KIND=fix; fi
      echo "$PHASE $KIND" >>"$BOX/turns"
      FILE=$(cat "$BOX/$PHASE")
      if [ $KIND = handoff ]; then echo Notes. >.phax-context/phase-handoff.md
      elif [ $KIND = work ] && [ ! -e "$BOX/idle" ]; then
        mkdir -p "$(dirname "$FILE")"; echo "$PHASE" >"$FILE"
      fi
      . "$BOX/turn.sh"
      """;

  final Sandbox box;

  /**
   * Make and commit it, with a phase for each argument.
   *
   * @param phases each phase's file to create, then any further label lines
   */
  SmallProject(Path temporary, String... phases) throws IOException {
    box = Sandbox.in(temporary);
    box.env("BOX", box.outside("").toString())
        .env("STAND_IN_SCRIPT", box.outside("agent.sh").toString())
        .env("STAND_IN_LOG", box.outside("calls").toString())
        .write("../agent.sh", TURN)
        .standIn("gate", ". \"$BOX/gate.sh\"")
        .standIn("prepare", ". \"$BOX/setup.sh\"");
    box.run("cp", "-R", AGENTS + "/.", box.outside("stand-ins").toString()).ok();
    sh("git config --global protocol.file.allow always");
    StringBuilder plan = new StringBuilder("# Demo\n");
    for (int i = 1; i <= phases.length; i++) {
      String[] parts = (phases[i - 1] + "\n").split("\n", 2);
      box.write("../phase-0" + i, parts[0]);
      plan.append(phase(i, parts[0], parts[1]));
    }
    box.write("plan.md", plan.toString()).write("notes.txt", "first\n");
    onTurn("").onGate("").onSetup("").config("");
  }

  static String phase(int number, String file, String labels) {
    return """

        ## phase-0%d — Step

        **Recommended model:** claude-sonnet-5-5
        **Recommended effort:** medium
        %s
        Do it.

        ### Planned files to create
        - %s

        ### Planned files to edit
        - (none)

        ### Commit subject
        feat: step %1$d
        """
        .formatted(number, labels, file.isEmpty() ? "(none)" : "`" + file + "`");
  }

  /** Commit a config with more keys. They use single quotes, and each ends with a comma. */
  SmallProject config(String keys) throws IOException {
    String json =
        "{'name':'demo',"
            + keys
            + "'gateProfiles':{'p':[{'command':'gate'}],'q':[{'command':'gate q'}]}}";
    box.write("phax.json", json.replace('\'', '"')).commit();
    return this;
  }

  /** Run sh text at the end of each turn, where KIND is work, fix or handoff. */
  SmallProject onTurn(String text) throws IOException {
    box.write("../turn.sh", text + "\n");
    return this;
  }

  /** Make the agent do nothing but what {@link #onTurn} says. */
  SmallProject idleAgent() throws IOException {
    box.write("../idle", "");
    return this;
  }

  SmallProject onGate(String text) throws IOException {
    box.write("../gate.sh", text + "\n");
    return this;
  }

  /** Say what the command {@code prepare} does. */
  SmallProject onSetup(String text) throws IOException {
    box.write("../setup.sh", text + "\n");
    return this;
  }

  /** Add a submodule called lib, whose remote lies beside the repository. */
  SmallProject withSubmodule() throws IOException {
    sh(
        """
        git init -q ../lib; echo lib >../lib/lib.txt
        git -C ../lib add .; git -C ../lib commit -qm Start
        git submodule add -q "$BOX/lib" lib; git commit -qm Submodule
        """);
    return this;
  }

  Ran run() throws IOException {
    return box.sh("exec phax run --plan plan.md");
  }

  Ran resume() throws IOException {
    return box.sh("exec phax resume demo --yes");
  }

  Ran clean() throws IOException {
    return box.sh("exec phax clean demo");
  }

  /** Stop the run at a failed gate of one phase, and make that gate pass from then on. */
  SmallProject stopAtGateOf(int phase) throws IOException {
    onGate("case $PWD in *-0" + phase + ") exit 1 ;; esac").run().exits(4);
    return onGate("");
  }

  /** Run sh text in the repository. Every command in it must succeed. */
  String sh(String text) throws IOException {
    return box.sh("set -e\n" + text).ok().out();
  }

  /** Run sh text in a phase's worktree, as a person would. */
  String inWorktree(int phase, String text) throws IOException {
    return sh("cd " + Sandbox.quote(worktree(phase)) + "\n" + text);
  }

  Path worktree(int phase) {
    return state("worktrees/phase-0" + phase);
  }

  Path state(String path) {
    return box.home().resolve(".phax/kit/runs/demo.demo").resolve(path);
  }

  /** List the files in which a branch differs from main. */
  Stream<String> changedOn(String branch) throws IOException {
    return sh("git diff --name-only main " + branch).lines();
  }

  Stream<String> turns() throws IOException {
    return box.read("../turns").lines();
  }
}
