package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is left of a rehearsal's worktree when the check does not end by itself. */
class RehearsalIT {
  private static final String CHECK = "phax-conformance check --rehearse --only '*/rehearsal'";

  private Sandbox box;
  private Process kit;

  @BeforeEach
  void startACheckThatHangsInSetup(@TempDir Path temporary) throws Exception {
    box = Sandbox.in(temporary);
    String pid = Sandbox.quote(box.outside("pid"));
    box.env("PHAX_JAVA_OPTS", "-Djava.io.tmpdir=" + box.outside("tmp"))
        .script(
            "setup.sh",
            "[ -f %s ] || { echo $$ >%1$s.new; mv %1$s.new %1$s; exec sleep 600; }".formatted(pid))
        .script("p.sh", "echo '{\"closed\":[]}'")
        .write(
            "phax.json",
            "{\"scopes\": {\"command\": \"./p.sh\"}, \"commands\": {\"setup\": [\"./setup.sh\"]}}")
        .commit();
    kit = box.start("exec " + CHECK);
    while (kit.isAlive() && !Files.exists(box.outside("pid"))) {
      Thread.sleep(20);
    }
    assertThat(worktrees()).isEqualTo(2);
  }

  @Test
  void anInterruptLeavesNothing() throws Exception {
    kit.destroy();

    assertThat(kit.waitFor()).isEqualTo(130);
    assertThat(worktrees()).isEqualTo(1);
    assertThat(box.outside("tmp")).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void aLaterCheckClearsWhatAKillLeftButNotWhatIsInUse() throws Exception {
    try {
      box.sh(CHECK).ok();
      assertThat(worktrees()).isEqualTo(2);
    } finally {
      kit.destroyForcibly().waitFor();
      ProcessHandle.of(Long.parseLong(Files.readString(box.outside("pid")).strip()))
          .ifPresent(ProcessHandle::destroy);
    }

    box.sh(CHECK).ok();

    assertThat(worktrees()).isEqualTo(1);
    assertThat(box.outside("tmp")).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void theVariablesOfAGitHookDoNotLeadToTheUsersIndex() throws Exception {
    kit.destroy();
    kit.waitFor();
    box.write("phax-scenarios/a.yaml", "version: 1\nbefore: {files: {new.txt: a}}\n");
    byte[] index = Files.readAllBytes(box.repo().resolve(".git/index"));

    box.sh("GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index " + CHECK + " --only 'scenario/**'")
        .ok();

    assertThat(box.repo().resolve(".git/index")).hasBinaryContent(index);
    assertThat(box.sh("git rev-list --all --count").ok().out()).isEqualTo("1\n");
  }

  private long worktrees() throws IOException {
    return box.sh("git worktree list").ok().out().lines().count();
  }
}
