package dev.phaxkit.core.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtectionTest {
  private static final ProtectedPaths PATHS =
      new ProtectedPaths(List.of("CI/**", "**/*.lock", "lib/*/rules"));

  @TempDir Path folder;

  private TestTree committed(String... initOptions) throws IOException {
    TestTree tree = TestTree.in(folder.resolve("tree"));
    tree.git("init", "-q", initOptions.length == 0 ? "--object-format=sha1" : initOptions[0]);
    tree.write("ci/a", "a\n")
        .write("ci/b", "b\n")
        .executable("ci/deep/c", "c\n")
        .write("src/x", "x\n");
    Files.createSymbolicLink(tree.root().resolve("ci/link"), Path.of("a"));
    return commit(tree);
  }

  private static TestTree commit(TestTree tree) {
    return tree.git("add", "-A").git("commit", "-qm", "Start");
  }

  private static Protection atHead(TestTree tree) {
    return new Protection(
        PATHS, tree.root(), new Git(tree.root()).run("rev-parse", "HEAD"), Map.of());
  }

  private static List<String> changes(Protection protection) {
    return protection.check().stream()
        .flatMap(result -> result.findings().failing().stream())
        .map(each -> ((ReportedFinding) each).finding())
        .map(finding -> finding.location() + " " + finding.message().split("[ ,]", -1)[2])
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha1", "sha256"})
  void changesOutsideTheGlobsPass(String hash) throws IOException {
    TestTree tree = committed("--object-format=" + hash);
    tree.write("src/x", "changed").write("cid/a", "").write(".phax-context/a.lock", "");

    assertThat(atHead(tree).check()).isEmpty();
  }

  @Test
  void everyKindOfChangeIsFoundWhateverGitIsTold() throws IOException {
    TestTree tree = committed();
    Protection protection = atHead(tree);
    tree.git("update-index", "--skip-worktree", "ci/a").write("ci/a", "hidden\n");
    tree.git("mv", "ci/b", "ci/renamed").git("commit", "-qm", "Rename");
    tree.write(".gitignore", "*.LOCK\n").write("src/deep/new.LOCK", "").write("lib/one/rules", "");
    assertThat(tree.root().resolve("ci/deep/c").toFile().setExecutable(false, false)).isTrue();
    Files.delete(tree.root().resolve("ci/link"));
    Files.createSymbolicLink(tree.root().resolve("ci/link"), Path.of("b"));

    assertThat(changes(protection))
        .containsExactly(
            "ci/a modified",
            "ci/b deleted",
            "ci/deep/c modified",
            "ci/link modified",
            "ci/renamed added",
            "lib/one/rules added",
            "src/deep/new.LOCK added");
    assertThat(GateRenderer.text(new GateResult(List.of(protection.check().orElseThrow()))))
        .startsWith("The gate failed: 7 protected paths changed, and must be restored\n")
        .contains(
            "at ci/b — it was deleted, but `CI/**` protects it: restore it to what it is in commit "
                + protection.base());
  }

  @Test
  void lineEndsThatTheCheckoutConvertedAreNoChange() throws IOException {
    TestTree tree = commit(committed().write(".gitattributes", "ci/a text eol=crlf\n"));
    Files.delete(tree.root().resolve("ci/a"));
    tree.git("checkout", "--", "ci/a");

    assertThat(Files.readString(tree.root().resolve("ci/a"))).isEqualTo("a\r\n");
    assertThat(atHead(tree).check()).isEmpty();
  }

  @Test
  void aSubmoduleIsComparedWithTheCommitThatTheBaseRecords() throws IOException {
    TestTree tree = committed();
    TestTree inner = commit(TestTree.repository(tree.root().resolve("ci/sub")).write("s", "s\n"));
    Protection protection = atHead(commit(tree));
    assertThat(protection.check()).isEmpty();

    commit(inner.write("s", "changed\n"));

    assertThat(changes(protection)).containsExactly("ci/sub/s modified");
  }

  @Test
  void aPersonsEditsAtAStopAreExemptButNotTheAgentsBeforeOrAfter() throws IOException {
    TestTree tree = committed().write("ci/a", "by the agent\n");
    Protection first = atHead(tree);
    Map<String, String> atStop = first.snapshot();
    tree.write("ci/b", "by a person\n").write("ci/new", "by a person\n");
    Files.delete(tree.root().resolve("ci/link"));

    Protection resumed =
        new Protection(PATHS, tree.root(), first.base(), first.exemptingChangesSince(atStop));
    assertThat(changes(resumed)).containsExactly("ci/a modified");

    tree.write("ci/a", "a\n").write("ci/b", "b\n").write("ci/new", "by the agent\n");
    assertThat(changes(resumed)).containsExactly("ci/b modified", "ci/new modified");
  }

  @Test
  void theProjectsOwnConfigIsProtectedOnlyAlongWithSomethingElse() throws IOException {
    TestTree tree =
        TestTree.in(folder)
            .write("phax.json", "{}")
            .write("app/phax.json", "{\"protectedPaths\":[\"ci/**\"]}");
    Workspace inApp = new Workspace(tree.root().resolve("app"), tree.root(), tree.root());

    assertThat(ProtectedPaths.of(ConfigFiles.load(tree.workspace(), null)).globs()).isEmpty();
    assertThat(ProtectedPaths.of(ConfigFiles.load(inApp, null)).globs())
        .containsExactly("ci/**", "app/phax.json");
  }
}
