package dev.phaxkit.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectsTest {
  private TestTree tree;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    tree = TestTree.repository(folder);
  }

  private Projects projectsWith(String files) throws IOException {
    for (String file : files.split(" ", -1)) {
      tree.write(file, "");
    }
    return Projects.in(tree.workspace());
  }

  @Test
  void projectsAreFoundAtAnyDepthAndExamplesAreLeftOut() throws IOException {
    tree.write(".gitignore", "ignored\n");

    Projects projects =
        projectsWith(
            "go.mod a/b/c/go.mod a/package.json a/examples/x/package.json ignored/go.mod py/setup.py py/sub/ruff.toml");

    assertThat(projects.all())
        .extracting(project -> project.folder().fromRoot(project.manifest()))
        .containsExactly("go.mod", "a/package.json", "a/b/c/go.mod", "py/setup.py");
    assertThat(projects.leftOut()).containsExactly("a/examples/x/package.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      package.json vite.config.ts scripts/x.js src/a.d.ts in/package.json in/b.js | src/a.ts | src/a.test.ts
      pyproject.toml setup.py tests/helpers.py docs/conf.py | till/a.py | tests/test_a.py
      go.mod testdata/b.go vendor/c/c_test.go | a.go | a_test.go
      Cargo.toml build.rs tests/common/mod.rs | src/lib.rs | tests/a.rs
      pom.xml build.gradle src/main/java/module-info.java | src/main/java/com/example/test/A.java | src/test/kotlin/com/example/ATest.kt
      """)
  void aProjectKnowsItsOwnSourcesAndTests(String others, String source, String test)
      throws IOException {
    Project project = projectsWith(others + " " + source + " " + test).all().get(0);

    assertThat(project.sources()).containsExactly(source);
    assertThat(project.tests()).containsExactly(test);
  }
}
