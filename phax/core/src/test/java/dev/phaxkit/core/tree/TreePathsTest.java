package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.TestTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreePathsTest {
  private static final Path ROOT = Path.of("/no/such/repo");

  private static List<String> fromSrc(String... arguments) {
    return TreePaths.resolve(
        new Workspace(ROOT.resolve("src"), ROOT, ROOT), List.of(arguments), "phax x");
  }

  @Test
  void pathsAreNormalisedAsTextAndThenDeduplicated() {
    assertThat(fromSrc("b/", ".", "./b", "a/../b", "/no/such/repo/c", "../@t/*.ts", "..x"))
        .containsExactly("src/b", "src", "c", "@t/*.ts", "src/..x");
  }

  @ParameterizedTest
  @CsvSource({
    ".., is the working tree itself",
    "../../repo/, is the working tree itself",
    "../../repo2/a, is outside the working tree",
    "/, is outside the working tree"
  })
  void aRefusalQuotesTheArgument(String argument, String why) {
    assertThatThrownBy(() -> fromSrc(argument)).hasMessage("phax x: " + argument + " " + why);
  }

  @Test
  void theRootMayBeSpelledThroughASymlink(@TempDir Path folder) throws IOException {
    TestTree tree = TestTree.in(folder.resolve("real"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), tree.root());

    assertThat(TreePaths.resolve(tree.workspace(), List.of(link + "/new/a"), "phax x"))
        .containsExactly("new/a");
  }
}
