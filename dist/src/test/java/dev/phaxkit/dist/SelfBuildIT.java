package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drive the launchers of an unbuilt checkout, whose Maven is a stand-in that copies a build. */
class SelfBuildIT {
  private Sandbox box;

  @BeforeEach
  void makeAnUnbuiltCheckout(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary).env("BUILT", Checkout.build().toString());
    box.run("cp", "-R", Checkout.BIN.toString(), "bin").ok();
    box.commit()
        .standIn(
            "mvn",
            """
            echo noise; echo call >>"$HOME/builds"; sleep 1
            mkdir -p .build/b/lib && cp "$BUILT/lib/phax.jar" .build/b/lib && echo b >.build/current
            """);
  }

  @Test
  void firstCallsShareOneBuildThatKeepsOffStdout() throws IOException {
    Ran ran = box.sh("bin/phax --version & bin/phax --version & wait; bin/phax --version").ok();

    assertThat(ran.out().lines())
        .hasSize(3)
        .allMatch(line -> line.startsWith("phax " + Checkout.VERSION));
    assertThat(ran.err()).contains("Building", "noise");
    assertThat(box.home().resolve("builds")).hasContent("call");
  }

  @Test
  void theLockOfADeadBuildIsTakenOver() throws IOException {
    box.sh("mkdir .build && sh -c 'ln -s $$ .build/lock'").ok();

    assertThat(box.run("bin/phax", "--version").ok().out()).contains(Checkout.VERSION);
  }

  @Test
  void aFailedBuildIsReportedAndLeavesNoLock() throws IOException {
    Ran ran = box.standIn("mvn", "echo broken; exit 1").run("bin/phax", "--version").exits(1);

    assertThat(ran.err()).endsWith("broken\n✗ phax: the build failed: see the lines above\n");
    assertThat(box.repo().resolve(".build")).isEmptyDirectory();
  }

  @Test
  void aLauncherThatPhaxStartedNeverBuilds() throws IOException {
    box.write("phax.json", "{\"architecture\":{\"command\":\"bin/phax-layers architecture\"}}");

    assertThat(box.run("phax", "architecture").exits(1).err())
        .contains("this checkout is not built")
        .hasLineCount(1);
    assertThat(box.repo().resolve(".build")).doesNotExist();
  }

  @Test
  void aNestedLauncherInAWorktreeUsesTheMainCheckoutsBuild() throws IOException {
    box.sh("bin/build && git worktree add -q ../linked").ok();

    assertThat(box.sh("cd ../linked && PHAX_NESTED=1 bin/phax --version").ok().out())
        .contains(Checkout.VERSION);
    assertThat(box.outside("linked/.build")).doesNotExist();
  }
}
