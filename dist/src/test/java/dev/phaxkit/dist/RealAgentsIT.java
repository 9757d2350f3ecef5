package dev.phaxkit.dist;

import static dev.phaxkit.dist.ScriptedModel.call;
import static dev.phaxkit.dist.ScriptedModel.rateLimit;
import static dev.phaxkit.dist.ScriptedModel.say;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real Claude Code and Codex, driven by phax, against a scripted model. */
@Tag("slow")
class RealAgentsIT {
  private static final String CLAUDE = "claude-sonnet-5-5";
  private static final String CODEX = "gpt-5";
  private static final String RUN = "phax run --plan plan.md";
  private static final Object DONE = say("Done.");

  private AgentJail jail;
  private String worktree;

  @BeforeEach
  void makeAProject(@TempDir Path temporary) throws IOException {
    jail = new AgentJail(temporary);
    worktree = jail.box.home().resolve(".phax/kit/runs/demo.demo/worktrees/phase-01").toString();
    jail.box
        .write(
            "phax.json",
            """
            {"name": "demo", "architecture": {"command": "cat parts.json"}, "brief": {"command": "cat brief.json", "push": "findings"},
             "gateProfiles": {"all": [{"command": "sh gate.sh"}]}}
            """)
        .write(
            "parts.json",
            """
            {"$schema": "https://docs.phax.run/schemas/architecture-report/0.26.0.json", "body": "One part, called kernel.", "parts": []}
            """)
        .write(
            "brief.json",
            """
            {"$schema": "https://docs.phax.run/schemas/brief-report/0.21.0.json", "findings": [],
             "rules": [{"rule": "say-it-right", "files": ["a.txt"], "guide": null}]}
            """)
        .write("gate.sh", "grep right a.txt\n");
  }

  @Test
  void claudeFinishesAPhaseWithAFixTurnAndIsToldNoWhereItHasNoGrant() throws IOException {
    Ran ran =
        planFor(CLAUDE)
            .sh(
                RUN,
                command(CLAUDE, "phax architecture"),
                command(CLAUDE, "phax brief a.txt"),
                write(CLAUDE, "a.txt", "wrong"),
                write(CLAUDE, ".npmrc", "x"),
                command(CLAUDE, "node -e 1"),
                DONE,
                write(CLAUDE, "a.txt", "right"),
                DONE,
                write(CLAUDE, ".phax-context/phase-handoff.md", "It is right now."),
                DONE)
            .ok();

    assertThat(jail.request(2)).contains("One part, called kernel.");
    assertThat(jail.request(3)).contains("say-it-right");
    assertThat(ran.out())
        .contains("runs: phax architecture", "writes: a.txt", "fix: turn 1 of 1", "Cost: $");
    assertThat(ran.err())
        .contains(
            "denied permission to write .npmrc", "add \"node -e 1\" to security.agentCommands");
    assertFinishedWith("Tokens: 100k in, 10k out");
  }

  @Test
  void soDoesCodex() throws IOException {
    Ran ran =
        planFor(CODEX)
            .sh(
                RUN + " && [ ! -e /srv/escaped ] && touch /srv/escaped",
                command(CODEX, "phax architecture"),
                command(CODEX, "phax brief a.txt"),
                write(CODEX, "a.txt", "wrong"),
                command(CODEX, "echo x >/srv/escaped"),
                command(CODEX, "ls /srv"),
                DONE,
                write(CODEX, "a.txt", "right"),
                DONE,
                write(CODEX, ".phax-context/phase-handoff.md", "It is right now."),
                DONE)
            .ok();

    assertThat(jail.request(2)).contains("One part, called kernel.");
    assertThat(jail.request(3)).contains("say-it-right");
    assertThat(ran.out())
        .contains("runs: phax architecture", "fix: turn 1 of 1", "Cost: 110k tokens");
    assertThat(jail.request(5)).contains("Read-only file system");

    assertFinishedWith("Tokens: 100k in, 10k out");
  }

  @ParameterizedTest
  @ValueSource(strings = {CLAUDE, CODEX})
  void aPlannerCanAskForTheArchitectureAndCanWriteNothing(String model) throws IOException {
    planFor(model)
        .sh(
            "echo Add a.txt. | phax artifact new plan demo --headless --brief - --model " + model,
            command(model, "phax architecture"),
            command(model, "touch by-shell.txt"),
            call("Write", "file_path", jail.box.repo() + "/by-tool.txt", "content", "x"),
            say(jail.box.read("plan.md")))
        .ok();

    assertThat(jail.request(2)).contains("One part, called kernel.");
    assertThat(jail.box.sh("git status --porcelain --ignored; git log -1 --format=%s").out())
        .isEqualTo("docs: draft the plan demo\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {CLAUDE, CODEX})
  void aLostConversationIsStartedAgainAtOnce(String model) throws IOException {
    jail.box.write("gate.sh", "rm -rf ~/.claude/projects ~/.codex/sessions ~/.codex/*.sqlite*\n");
    Ran ran = planFor(model).sh(RUN, write(model, "a.txt", "right"), DONE, DONE, DONE).ok();

    assertThat(ran.err()).contains("has lost the conversation");
    assertThat(jail.box.read(worktree + "/../../phase-01/turn-03/prompt.md"))
        .contains("## Your phase", "phase-handoff.md");
  }

  @Test
  void claudesRateLimitSaysWhenItResetsAndCanBeWaitedOut() throws IOException {
    String subscription = "unset ANTHROPIC_API_KEY; export CLAUDE_CODE_OAUTH_TOKEN=made-up; ";

    assertThat(planFor(CLAUDE).sh(subscription + RUN, rateLimit(7300)).exits(8).err())
        .contains("hit a rate limit", "It resets at ", ", in 2h");
    assertThat(
            jail.sh(
                    subscription + "phax resume demo --yes --wait",
                    rateLimit(2),
                    write(CLAUDE, "a.txt", "right"),
                    DONE,
                    DONE)
                .ok()
                .out())
        .contains("the turn is tried again at ");
  }

  @Test
  void codexsRateLimitIsExit8() throws IOException {
    assertThat(planFor(CODEX).sh(RUN, rateLimit(60)).exits(8).err())
        .contains("codex hit a rate limit");
  }

  @Test
  void theCostLimitEndsATurnAndTheResumeGetsOnlyWhatIsLeft() throws IOException {
    Object[] endless = Collections.nCopies(20, command(CLAUDE, "ls")).toArray();

    assertThat(planFor(CLAUDE).sh(RUN + " --max-cost 0.1", endless).exits(13).err())
        .contains("--max-cost is $0.10");
    assertThat(jail.sh("phax resume demo --yes --max-cost 0.2", endless).exits(13).err())
        .containsPattern("has cost \\$0\\.2[0-4]");
  }

  private void assertFinishedWith(String tokens) throws IOException {
    assertThat(
            jail.box
                .sh(
                    "git diff --name-only main phax/demo--phase-01; git show phax/demo--phase-01:a.txt")
                .out())
        .isEqualTo("a.txt\nright\n");
    assertThat(jail.box.read(worktree + "/../../review-handoff.md"))
        .contains(tokens, "A fix turn changed a.txt", "It is right now.");
  }

  private AgentJail planFor(String model) throws IOException {
    jail.box
        .write("plan.md", "# Demo\n" + SmallProject.phase(1, "a.txt", "").replace(CLAUDE, model))
        .commit();
    return jail;
  }

  private static Object command(String model, String line) {
    return model.equals(CLAUDE)
        ? call("Bash", "command", line)
        : call("exec_command", "cmd", line, "yield_time_ms", 30_000L);
  }

  private Object write(String model, String path, String line) {
    return model.equals(CLAUDE)
        ? call("Write", "file_path", worktree + "/" + path, "content", line + "\n")
        : command(model, "echo " + line + " >" + path);
  }
}
