package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.hooks.AuditorHook;
import dev.phaxkit.layers.hooks.MermaidGraph;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the report, the auditor and the graph tell a planner. */
class PlannerTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder);
  }

  @Test
  void aMixedRepositoryHasEachLanguagesPartsAndAnInnerProjectKeepsItsFiles() throws Exception {
    project
        .gradle("api", "core")
        .typeIn("api/src/main/java/", "shop.Api")
        .json("api/ui/package.json", "{}")
        .json("site/package.json", "{}")
        .write("agent/go.mod", "module example.com/agent")
        .write("agent/cmd/run/main.go", "package main")
        .touch(
            "api/ui/a.ts",
            "api/static/b.js",
            "site/c.ts",
            "ml/pyproject.toml",
            "ml/train/__init__.py",
            "ml/train/data/d.py");

    assertThat(project.ids())
        .containsExactly(
            "agent-cmd-run", "api", "api-ui", "core", "ml-train", "ml-train-data", "site");
    assertThat(project.repository().owner("api/ui/a.ts").map(Layer::id)).contains("api-ui");
    assertThat(project.architecture().body())
        .contains("7 production Go, Java, JavaScript, Python and TypeScript files");
    // A bound on the outer part's globs covers the file too.
    assertThat(project.ids("api/ui/a.ts")).containsExactly("api", "api-ui");
  }

  @Test
  void aPathInALargePartShowsItsFoldersWithTheirDependenciesAndCycles() throws Exception {
    String root = "big/src/main/java/";
    project
        .gradle("big", "other")
        .typeIn(root, "shop.Main", "shop.net.tls.C0")
        .typeIn(root, "shop.util.Text", "shop.log.C0");
    for (int i = 0; i < 30; i++) {
      project
          .typeIn(root, "shop.log.C" + i, "shop.util.Text")
          .typeIn(root, "shop.net." + (i < 9 ? "tls" : "tcp") + ".C" + i, "shop.log.C0");
    }

    assertThat(project.architecture().body()).doesNotContain("Folders of");
    assertThat(project.architecture("big").body())
        .endsWith(
            """
            ## Folders of `big`, from `big/src/main/java/shop`, lowest first

            - These depend on each other: `log`, `util`.
            - `log` (30 files) uses `util`.
            - `util` (1 file) uses `log`.
            - `net` (30 files) uses `log`.
            - `*` (1 file) uses `net`.
            """);
    assertThat(project.architecture(root + "shop/net/New.java").body())
        .contains("- `*` (1 file) uses `net/tls`.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Core\n\n[![CI](a.svg)](b)\n\nHolds **the** [order](x.md)\nrules, e.g. tax. More.",
        "\uFEFF---\r\ntitle: A b\r\n---\r\n<!--\r\nA licence.\r\n-->\r\nCore\r\n====\r\n\r\n> Holds the order rules, e.g. tax",
        "<p>\nA logo here.\n</p>\n\n```sh\nnpm i core\n```\nHolds the order rules, e.g. tax."
      })
  void aPartWithNoDescriptionTakesItsReadmesFirstSentence(String readme) throws Exception {
    project.gradle("core", "web").write("core/README.md", readme);

    assertThat(project.description("core")).isEqualTo("Holds the order rules, e.g. tax.");
  }

  @Test
  void withNoSentenceToTakeItsDescriptionNamesWhatItHolds() throws Exception {
    project
        .gradle("core", "web")
        .write("core/README.md", "# Core\n\nTo build it:\n\n    make\n")
        .write("web/gradle.properties", "POM_DESCRIPTION=Serves pages")
        .typeIn("core/src/main/java/", "shop.tax.Rate")
        .typeIn("core/src/main/java/", "shop.Order");

    assertThat(project.description("core"))
        .isEqualTo("The Gradle project in core, with 2 sources: tax/, Order.java.");
    assertThat(project.description("web")).isEqualTo("Serves pages.");
  }

  @Test
  void unreadFilesAreSummedUpAndNothingIsClaimedOfThem() throws Exception {
    project
        .gradle("core", "dsl")
        .typeIn("core/src/main/java/", "shop.Order")
        .touch(
            "core/src/main/scala/A.scala",
            "dsl/src/main/scala/B.scala",
            "dsl/src/main/scala/C.scala");
    String sum = "are not checked in full, such as ";

    assertThat(project.architecture().body())
        .contains(
            "- `core` was read only in part, and there uses no other part.",
            "- `dsl` was not read, so its uses are unknown.",
            "- 2 files in `dsl` "
                + sum
                + "`dsl/src/main/scala/B.scala`: phax-layers does not read Scala.");
    assertThat(project.notes()).hasSize(2).first().asString().startsWith("2 files in dsl " + sum);
  }

  @ParameterizedTest
  @CsvSource({
    "tax/pom.xml, tax/src/main/java/shop/Rate.java",
    "tax/package.json, tax/src/rate.ts",
    "tax/pyproject.toml, tax/tax/rate.py",
    "tax/go.mod, tax/rate.go"
  })
  void aProjectThatThePlanCreatesHoldsItsFiles(String manifest, String source) throws Exception {
    project.gradle("core", "web").typeIn("core/src/main/java/", "shop.Order");

    assertThat(
            AuditorHook.audit(
                project.repository(),
                List.of(PlannedPhase.of("phase-01", manifest, source, "notes.txt"))))
        .singleElement()
        .extracting(AuditFinding::message)
        .asString()
        .startsWith("no part holds notes.txt:");
  }

  @Test
  void theGraphMarksEachBreachAndCanKeepToSomePaths() throws Exception {
    project
        .touch("src/db/rows.ts", "src/end/a.ts")
        .write("src/core/order.ts", "import '../db/rows';")
        .tolerantRules("'core': {'mayUse': [], 'mayNotImport': ['fs']}")
        .commit()
        .write("src/core/file.ts", "import 'fs';")
        .write("src/web-ui/page.ts", "import '../core/order';");

    assertThat(MermaidGraph.of(project.repository(), List.of()))
        .isEqualTo(
            """
            flowchart TD
              part_core["core<br>✗ may-not-import"]
              style part_core stroke:#d00,color:#d00
              part_db["db"]
              part_end["end"]
              part_web_ui["web-ui"]
              part_core ==>|"✗ may-use (tolerated)"| part_db
              linkStyle 0 stroke:#d00,color:#d00
              part_web_ui --> part_core
            """);
    assertThat(MermaidGraph.of(project.repository(), List.of("src/web-ui")))
        .contains("part_core[")
        .doesNotContain("part_db");
  }
}
