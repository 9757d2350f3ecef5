package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.gate.guard.ProtectedPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorsTest {
  @TempDir Path temporary;

  private static List<String> agentsChanges(TestWorktree tree) throws IOException {
    return tree.authors.agentsChanges(tree.scan(), tree.start, path -> true).stream()
        .map(
            change ->
                (change.path() + ": " + change.before() + " > " + change.after()).replace("\n", ""))
        .toList();
  }

  @Test
  void aPersonsEditsAreTheirsButNotTheAgentsBeforeOrAfter() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "echo a >a; echo b >b; echo c >c");
    tree.sh("echo agent >a");

    assertThat(tree.person("echo person | tee b >new; rm c; git add -A; git commit -qm Wip"))
        .containsExactly("b", "c", "new");
    assertThat(agentsChanges(tree)).containsExactly("a: a > agent");

    tree.sh("echo a >a; echo b >b; echo c >c; rm new");
    assertThat(agentsChanges(tree))
        .containsExactly("b: person > b", "c: null > c", "new: person > null");
  }

  @Test
  void afterAKillNobodyKnowsWhatAPersonChanged() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.person(":");
    tree.sh("echo x >notes.txt");

    assertThat(tree.authors.takeBack(tree.scan(), tree.start)).isEmpty();
  }

  @Test
  void theAgentAnswersForWhatTheGateChangedInTrackedFilesButNotForSetup() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "echo a >a; echo .env >.gitignore");
    tree.watched = new ProtectedPaths(List.of(".env"));
    tree.step(Authors.Source.SETUP, "echo setup | tee a .env >made");
    tree.step(Authors.Source.GATE, "echo gate | tee notes.txt >report");
    assertThat(agentsChanges(tree)).containsExactly("notes.txt: first > gate");

    tree.sh("rm .env");
    assertThat(agentsChanges(tree)).contains(".env:  > null");
  }

  @Test
  void theIgnoredFilesThatNoStepWroteAreWork() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "printf 'lib/\\nout/\\nmine\\n' >.gitignore");
    tree.step(Authors.Source.SETUP, "mkdir lib; touch lib/installed");
    tree.sh("touch lib/helper");
    tree.step(Authors.Source.GATE, "mkdir out; touch out/report");
    tree.person("touch mine");

    assertThat(tree.authors.ignoredWorkIn(tree.scan())).containsExactly("lib/helper", "mine");
  }

  @Test
  void aRecordInFormatVersion1IsRead() throws IOException {
    TestWorktree tree = new TestWorktree(temporary, "");
    tree.sh("echo x >made");
    Path file =
        Files.writeString(
            temporary.resolve("old.json"),
            """
            {"version": 1, "paths": {"made": {"source": "setup", "fingerprint": "%s"}}}
            """
                .formatted(
                    tree.sh(
                            "printf '\\000x\\n' | { sha256sum 2>/dev/null || shasum -a 256; } | cut -c1-64")
                        .strip()));

    assertThat(new Authors(file).byproductsIn(tree.scan()))
        .containsExactly(Map.entry("made", Authors.Source.SETUP));
  }
}
