package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitIT {
  private Sandbox box;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
  }

  @Test
  void catIsNoProvider() throws IOException {
    assertThat(
            box.run("phax-conformance", "check", "--hook", "architecture", "--", "cat")
                .exits(1)
                .out())
        .contains("printed the request back", "Does not conform");
  }

  @Test
  void theReplayLineOfAFindingRunsThatCaseAlone() throws IOException {
    box.script("it's.sh", "echo hello");
    String out =
        box.run("phax-conformance", "check", "--hook", "scopes", "--", "./it's.sh", "two words")
            .exits(1)
            .out();

    String replay =
        out.lines()
            .filter(line -> line.contains("replay:"))
            .findFirst()
            .orElseThrow()
            .replace("replay:", "");

    assertThat(box.sh(replay).exits(1).out()).contains("invalid JSON", "0 passed, 1 failed");
  }

  @Test
  void withNoWayToConfineAProviderTheSandboxChecksAreSkippedAndSayWhy() throws IOException {
    box.standIn("unshare", "echo 'Operation not permitted' >&2; exit 1")
        .standIn("bwrap", "shift 3; exit 1")
        .script("p.sh", "echo '{\"closed\":[]}'");

    assertThat(
            box.sh(
                    "phax-conformance check --strict --hook scopes --only '*/sandbox/*' --only '*/command' -- ./p.sh")
                .ok()
                .out())
        .contains(
            "This machine cannot run a provider with no network",
            "1 passed, 0 failed, 0 warned, 2 skipped");
  }

  @Test
  void aTerminalShowsProgressAndAPipeDoesNot() throws IOException {
    Optional<Path> script = Sandbox.onMachine("script");
    assumeTrue(script.isPresent() && Files.exists(Path.of("/proc")), "needs util-linux's script");
    String check = "phax-conformance check --hook scopes --only scopes/command -- cat";

    assertThat(box.run(script.get().toString(), "-qec", check, "/dev/null").ok().out())
        .containsPattern("\033\\[K1/1, \\d+ s  scopes/command");
    assertThat(box.sh(check).ok().err()).isEmpty();
  }

  @Test
  void anInterruptedCheckLeavesNoProviderAndNoFolder() throws Exception {
    // It hangs in the call that gets a temporary HOME, so that there is a folder to remove.
    box.script(
        "p.sh",
        "[ \"${HOME#*phax-conformance-}\" = \"$HOME\" ] || { echo $$ >pid.new; mv pid.new pid; exec sleep 600; }; echo '{\"closed\":[]}'");
    Process kit =
        box.env("PHAX_JAVA_OPTS", "-Djava.io.tmpdir=" + box.outside("tmp"))
            .start("exec phax-conformance check --hook scopes -- ./p.sh");
    while (kit.isAlive() && !Files.exists(box.repo().resolve("pid"))) {
      Thread.sleep(20);
    }
    assertThat(box.outside("tmp")).isNotEmptyDirectory();

    kit.destroy();

    assertThat(kit.waitFor()).isEqualTo(130);
    assertThat(
            ProcessHandle.of(Long.parseLong(box.read("pid").strip()))
                .filter(ProcessHandle::isAlive))
        .isEmpty();
    assertThat(box.outside("tmp")).isEmptyDirectory();
  }
}
