package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.hooks.Checks;
import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BreachesTest {
  private static final String CORE = Project.ROOT + "app/core/Order.java";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .type("app.core.Order")
            .type("app.web.Page")
            .rules("'app-core': {'mayUse': []}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import app.web.Page; class Order {}",
        "import app.web.*; class Order {}",
        "import app.web.Page.Inner; class Order {}",
        "import static app.web.Page.render; import static app.web.Page.*; class Order {}",
        "import app /* dots */ . web\n.Page; class Order {}",
        "import app.w\\u0065b.Page; class Order {}",
        "class Order { Object o = app.web.Page.render(); }",
        "import module java.base; import app.web.Page; class Order {}",
        "import app.web.Page; class Order { int f(Object o) { return switch (o) { case R(var a, _) when a -> 1; }; } }",
        "import app.web.Page; value sealed thing Order ### {"
      })
  void aForbiddenUseIsFoundAtItsLineHoweverItIsWritten(String code) throws Exception {
    project.write(CORE, "\uFEFFpackage app.core;\r\n\r\n" + code);

    assertThat(project.breaches()).containsExactly("may-use Order.java:3");
  }

  @Test
  void commentsStringsAndOtherLibrariesAreNotUses() throws Exception {
    project.write(
        CORE,
        """
        package app.core;
        // import app.web.Page;
        import app.web.external.Library;
        /** {@link app.web.Page} */
        class Order { String s = "import app.web.Page;"; }
        """);

    assertThat(project.breaches()).isEmpty();
  }

  @Test
  void aFileThatDoesNotParseIsReportedAndFailsNothing() throws Exception {
    project.write(CORE, "package app.core;\nclass Order { /* ");

    assertThat(project.breaches()).isEmpty();
    assertThat(project.architecture().body())
        .contains("- `" + CORE + "` is not checked in full: it did not parse in full (line 2: ");
    assertThat(
            ((GateReport.Checked) Checks.report(project.repository(), Optional.empty(), line -> {}))
                .review())
        .singleElement()
        .asString()
        .contains(CORE);
  }

  @Test
  void aDeeplyNestedFileStillGivesItsImports() throws Exception {
    project.write(
        CORE,
        "package app.core;\nimport app.web.Page;\nclass Order { int i = "
            + "(".repeat(100_000)
            + "; }");

    assertThat(project.breaches()).containsExactly("may-use Order.java:2");
  }

  @Test
  void aCycleIsBlamedOnItsLeastUsedEdgeUnlessTheRulesAllowIt() throws Exception {
    project
        .rules("")
        .type("app.core.Order", "app.db.Table")
        .type("app.core.Item", "app.db.Table")
        .type("app.web.Page", "app.core.Order", "app.core.Item")
        .type("app.db.Table", "app.web.Page");

    assertThat(project.breaches()).containsExactly("no-cycles Table.java:2");
    assertThat(project.diagnostics().get(0).message())
        .endsWith("cycle app-db → app-web → app-core → app-db");
    assertThat(project.architecture().body())
        .contains("each other: `app-core`, `app-db`, `app-web`.");

    project.rules("'app-db': {'mayUse': ['app-web']}, 'app-core': {'mayUse': ['app-db']}");
    assertThat(project.breaches())
        .containsExactly("no-cycles Page.java:2", "no-cycles Page.java:3");
  }

  @Test
  void aMissingFileIsACompletionOfItsPart() throws Exception {
    project.rules("'app-core': {'mustContain': ['**/Order.java',\n'**/OrderTest.java']}");

    assertThat(project.diagnostics())
        .containsExactly(
            new Diagnostic.Completion(
                "must-contain",
                Location.of("phax-layers.json", 2),
                "app-core has no file that matches **/OrderTest.java",
                "Add a file that matches **/OrderTest.java.",
                List.of("app-core")));
  }

  @Property(seed = "71", tries = 15)
  void removingTheBlamedUsesLeavesNoCycleAndADraftAllowsEverything(@ForAll long seed)
      throws Exception {
    Path folder =
        Files.createTempDirectory(
            Files.createDirectories(Path.of("target").toAbsolutePath()), "graph");
    Project graph = new Project(folder);
    Random random = new Random(seed);
    for (int i = 0; i < 14; i++) {
      graph.type("app.p" + (i % 6) + ".C" + i, "app.p" + random.nextInt(6) + ".*");
    }
    List<Diagnostic> blamed = graph.diagnostics();
    assertThat(graph.architecture().body().contains("## Cycles")).isEqualTo(!blamed.isEmpty());

    LayersInit.run(folder, false);
    assertThat(graph.breaches()).isEmpty();

    for (Diagnostic each : blamed) {
      graph.write(each.location().file(), "");
    }
    assertThat(graph.architecture().body()).doesNotContain("## Cycles");
  }
}
