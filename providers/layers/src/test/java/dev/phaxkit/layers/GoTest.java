package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoTest {
  private static final String USER = "internal/core/order.go";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder).write("go.mod", "module example.com/shop // ours\r\n");
    sources(USER, "internal/db/rows.go");
  }

  private void sources(String... files) throws IOException {
    for (String file : files) {
      project.write(file, "package " + Tree.name(Tree.parent(file)) + "\n");
    }
  }

  private List<String> targets(String imported) throws Exception {
    return project.targetsOf(USER, "package core\nimport \"" + imported + "\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import \"example.com/shop/internal/db\"",
        "import ( \"fmt\"; rows /* a */ \"example.com/shop/internal/db\" )",
        "import (); import . `example.com/shop/internal/db`",
        "import _ \"example.com/shop/internal/db\""
      })
  void aForbiddenUseIsFoundAtItsLineUnderAnyBuildTag(String code) throws Exception {
    project
        .rules("'internal-core': {'mayUse': []}")
        .write(USER, "\uFEFF//go:build plan9\r\npackage core\r\n" + code);

    assertThat(project.breaches()).containsExactly("may-use order.go:3");
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void anImportUsesEveryProductionFileOfItsPackage() throws Exception {
    sources("internal/db/pool.go", "internal/db/pool_test.go", "internal/db/sql/a.go");

    assertThat(targets("example.com/shop/internal/db"))
        .containsExactly("internal/db/pool.go", "internal/db/rows.go");
  }

  @ParameterizedTest
  @CsvSource({
    "example.com/shop/api/v2/rpc, api/rpc/a.go",
    "other.org/fork, third/fork/a.go",
    "tools/gen, tools/gen/a.go",
    "example.com/shopping,",
    "example.com/shop/v2/internal/db,",
    "example.com/shop/contrib/x,",
    "github.com/lib/pq,"
  })
  void theLongestModulePathDecides(String imported, String file) throws Exception {
    project
        .write(
            "go.mod",
            "module \"example.com/shop\"\nrequire (\n\texample.com/shop/contrib v1.0.0\n)\nreplace other.org/fork v1.0.0 => ./third/fork\n")
        .write("go.work", "use (\n\t.\n\t./tools\n)\n")
        .write("api/go.mod", "module example.com/shop/api/v2")
        .write("tools/go.mod", "module tools");
    sources("api/rpc/a.go", "third/fork/a.go", "tools/gen/a.go", "vendor/github.com/lib/pq/a.go");

    assertThat(targets(imported)).isEqualTo(file == null ? List.of() : List.of(file));
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void aMissingPackageOfOursIsNamedAndStillUsesItsPart() throws Exception {
    project.rules("'internal-core': {'mayUse': []}");
    targets("example.com/shop/internal/db/gen");

    assertThat(project.breaches()).containsExactly("may-use order.go:2");
    assertThat(project.notes()).singleElement().asString().contains("does not exist");
  }

  @Test
  void testsAndTheirDataMayUseAnything() throws Exception {
    String text = "package core\nimport \"example.com/shop/internal/db\"";
    project
        .rules("'internal-core': {'mayUse': []}")
        .write("internal/core/a_test.go", text)
        .write("internal/core/testdata/a.go", text);

    assertThat(project.breaches()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"net/http/pprof, 1", "net, 0", "github.com/aws/sdk, 1", "github.com/awslabs/x, 0"})
  void mayNotImportMatchesPathsByWholeSegments(String imported, int count) throws Exception {
    project.rules("'internal-core': {'mayNotImport': ['net/http', 'github.com/aws']}");
    targets(imported);

    assertThat(project.breaches()).hasSize(count);
  }

  @Test
  void aModuleIsCutIntoItsTopPackagesWhichTheirCommentsDescribe() throws Exception {
    sources("cmd/shop/main.go", "web/pages/a.go", "vendor/a/a.go");
    project.write(
        "internal/db/doc.go", "// Copyright.\n\n// Package db keeps\n// rows. More.\npackage db\n");

    assertThat(project.ids()).containsExactly("cmd-shop", "internal-core", "internal-db", "web");
    assertThat(project.description("internal-db")).isEqualTo("Package db keeps rows.");
  }

  @Test
  void codeInNoModuleIsNamed() throws Exception {
    assertThat(project.delete("go.mod").notes())
        .hasSize(2)
        .allMatch(note -> note.contains("no Go module"));
  }
}
