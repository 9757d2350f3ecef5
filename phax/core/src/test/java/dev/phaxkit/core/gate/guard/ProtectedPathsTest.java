package dev.phaxkit.core.gate.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProtectedPathsTest {
  @TempDir Path folder;

  @Test
  void theProjectsOwnConfigIsProtectedOnlyAlongWithSomethingElse() throws IOException {
    TestTree tree =
        TestTree.in(folder)
            .write("phax.json", "{}")
            .write("app/phax.json", "{\"protectedPaths\":[\"ci/**\"]}");
    Workspace inApp = Workspace.at(tree.root().resolve("app"), tree.root());

    assertThat(ProtectedPaths.of(ConfigFiles.load(tree.workspace(), null)).globs()).isEmpty();
    assertThat(ProtectedPaths.of(ConfigFiles.load(inApp, null)).globs())
        .containsExactly("ci/**", "app/phax.json");
  }
}
