package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelloWorldIT {
  private static final Path EXAMPLE = Checkout.ROOT.resolve("examples/hello-world");
  private static final String COPY = EXAMPLE.resolve("copy").toString();
  private static final String WALK = EXAMPLE.resolve("walk-through").toString();

  private Sandbox box;

  @BeforeEach
  void openSandbox(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
  }

  @Tag("slow")
  @Test
  void theWalkThroughShowsAFindingPendingThenFailingAndRunsBothPlans() throws IOException {
    box.standIn("claude", "touch " + Sandbox.quote(box.outside("called")));

    Ran walk = box.run(WALK, "../my copy é").ok();

    assertThat(walk.out())
        .containsSubsequence(
            "$ phax architecture\n# Architecture — hello-world",
            "[error] inward-only",
            "$ phax brief src/core\nRules",
            "warning  advisory   phase-01",
            "--phase phase-01\nThe gate passed.",
            "core-is-used at src/core/farewell.sh",
            "Open scopes: cli",
            "--phase phase-02\nThe gate failed",
            "core-is-used at src/core/farewell.sh",
            "[exit 4]",
            "$ phax-conformance check",
            " passed, 0 failed, 0 warned",
            "STAND-IN",
            "[phase-02] fix",
            "Describe the output\nSay goodbye after hello\nPut a name in the farewell\nSay hello\n",
            "[phase-01] gate: sh test/all.sh\n[phase-01] gate: tools/hello acceptance",
            "1 change to the project's checks must be undone\n[phase-02] fix",
            "Greet a stranger\n\nsrc/core/greeting.sh\ntest/stranger.test.sh\n");
    assertThat(box.outside("called")).as("the agent on the caller's PATH").doesNotExist();
    assertThat(box.home().resolve(".phax")).doesNotExist();
    Ran after =
        box.sh("cd ../my*; git status -s; git show phax/say-goodbye--phase-03:docs/usage.md").ok();
    assertThat(after.out()).startsWith("# Usage").contains("Hello, Ada!", "Goodbye, Ada!");
  }

  @Test
  void aCopyNeedsNoCheckoutAndRunsFromWhereverItIsMoved() throws IOException {
    box.run(COPY, "../first").ok();
    assertThat(box.outside("first/tools/hello-world.jsa")).isNotEmptyFile();
    assertThat(box.outside("first/tools/hello")).content().doesNotContain(Checkout.ROOT.toString());

    Ran step =
        box.env("PATH", Sandbox.TOOLS.toString())
            .env("LC_ALL", "C")
            .env("JAVA_TOOL_OPTIONS", "-Xmx64m")
            .sh(
                "mv ../first ../moved && cd ../moved && echo : >src/cli/é.sh && tools/hello gate-report")
            .ok();

    assertThat(step.out()).startsWith("{").contains("\"id\":\"says-why:src/cli/é.sh\"");
    assertThat(step.err()).isEmpty();
  }

  @Test
  void copyLeavesAFolderThatHoldsSomethingAlone() throws IOException {
    box.write("taken/README.md", "mine");

    assertThat(box.run(COPY, "taken").exits(2).err()).contains("taken is in the way");
    assertThat(box.sh("ls -A taken; cat taken/README.md").out()).isEqualTo("README.md\nmine");
  }

  @Tag("slow")
  @Test
  void everyProviderPassesAStrictCheck() throws IOException {
    HelloWorldCopies.make(box, "copy");

    box.sh(
            "cd ../copy && phax-conformance check --strict --plan plan.md --generate 10 --seed 591926")
        .ok();
  }

  @Tag("slow")
  @Test
  void theWalkThroughRepeatsOnAnExistingCopyWithUncommittedFiles() throws IOException {
    box.run(WALK, "../copy").ok();
    box.write("../copy/notes.txt", "mine");

    assertThat(box.run(WALK, "../copy").ok().out()).contains("Run: hello-world.say-goodbye-2");
  }
}
