package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartsTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder);
  }

  @Test
  void mavenModulesAreThePartsAndAnAggregatorIsNot() throws Exception {
    project
        .write(
            "pom.xml",
            "<project><parent><artifactId>no</artifactId></parent><artifactId>shop</artifactId></project>")
        .write("libs/pom.xml", "<project/>")
        .write(
            "libs/Core_Lib/pom.xml",
            "\uFEFF<project><artifactId>shop-core</artifactId><description>The\n rules. More.</description></project>")
        .write("web/pom.xml", "<project><broken")
        .write("web/src/it/sample/pom.xml", "<project/>")
        .typeIn("libs/Core_Lib/src/main/java/", "com.acme.Total")
        .typeIn("web/src/main/java/", "com.acme.web.Page", "com.acme.Total");

    ArchitectureReport report = project.architecture();

    assertThat(report.parts())
        .containsExactly(
            Part.of("libs-core-lib", "shop-core", "The rules.", "libs/Core_Lib/**"),
            Part.of("web", "web", "The Maven module in web, with 1 source: Page.java.", "web/**"));
    assertThat(report.body())
        .startsWith("# Architecture — shop\n")
        .contains(
            "- `libs-core-lib` uses no other part. Most used: `Total`.\n- `web` uses `libs-core-lib`.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/main/java/", "app/src/main/java/", "src/", "java/", ""})
  void elsewhereThePartsAreTheTopPackages(String root) throws Exception {
    project
        .typeIn(root, "com.acme.shop.App")
        .typeIn(root, "com.acme.shop.build.model.Order")
        .typeIn(root, "com.acme.shop.web.Page");

    assertThat(project.ids()).containsExactly("shop", "shop-build", "shop-web");
  }

  @Test
  void idsStayAsTheCodeGrows() throws Exception {
    project.type("com.acme.shop.core.Order");
    assertThat(project.ids()).containsExactly("shop-core");

    project
        .type("com.acme.shop.web.Page")
        .type("com.acme.shop.core.tax.Rate")
        .type("com.acme.shop.App")
        .type("com.acme.tools.Script")
        .type("org.other.Vendored");
    assertThat(project.ids()).containsExactly("other", "shop", "shop-core", "shop-web", "tools");
  }

  @Test
  void twoPackagesOfOneNameGetDistinctIds() throws Exception {
    project
        .type("com.acme.core.A")
        .type("org.other.core.B")
        .write(Project.ROOT + "Loose.java", "class Loose {}");

    assertThat(project.ids()).containsExactly("core", "default-package", "org-other-core");
  }

  @Test
  void testsResourcesAndIgnoredOrGeneratedFoldersAreSkipped() throws Exception {
    project.type("app.a.A").type("app.b.B", "app.a.A").write(".gitignore", "ignored/\n");
    for (String root :
        List.of(
            "src/test/java/",
            "src/main/resources/",
            "ignored/src/main/java/",
            "target/generated-sources/",
            "build/src/main/java/",
            "src/generated/java/",
            "src/test/resources/p/src/main/java/")) {
      project.typeIn(root, "app.a.Other", "app.b.B").typeIn(root, "app.c.C");
    }

    assertThat(project.ids()).containsExactly("app-a", "app-b");
    assertThat(project.breaches()).isEmpty();
  }

  @Test
  void aPathIsAnsweredWithThePartsThatHoldItWhetherOrNotItExists() throws Exception {
    project.type("app.a.A").type("app.b.B", "app.a.A").type("app.c.C");

    assertThat(project.ids("src/test/java/app/a/NewTest.java", "src/main/java/app/b"))
        .containsExactly("app-a", "app-b");
    assertThat(project.ids("src")).containsExactly("app-a", "app-b", "app-c");
    assertThat(project.ids("README.md")).isEmpty();
    assertThat(project.architecture("src/main/java/app/a/A.java").body())
        .contains("It is used by `app-b`.");
  }

  @Test
  void aPackageIsDescribedByItsJavadoc() throws Exception {
    project
        .type("app.a.A")
        .write(
            Project.ROOT + "app/a/package-info.java",
            """
        /** Licence. */
        /**
         * Make {@link app.a.A} and {@linkplain A <b>other</b> things}
         * <p>More.
         */
        package app.a;
        """);

    assertThat(project.architecture().parts().get(0).description())
        .isEqualTo("Make A and other things.");
  }

  @Test
  void declaredGlobsCarveAPartOutAndOnlyThoseThatMatchAreReported() throws Exception {
    project
        .type("app.a.A")
        .type("app.a.api.Api")
        .type("app.b.B")
        .rules(
            "'app-a': {}, 'api': {'globs': ['**/api/**', 'spec/**']}, 'later': {'globs': ['later/**']}");

    assertThat(project.architecture("src/main/java/app/a/api/Api.java").parts())
        .first()
        .extracting(Part::globs)
        .isEqualTo(List.of("**/api/**"));
    assertThat(project.ids()).containsExactly("api", "app-a", "app-b");
    assertThat(project.architecture().body()).contains("no file yet\n\n- `later`: `later/**`");
  }

  @Test
  void aRepositoryWithNoSourceSaysSo() throws Exception {
    assertThat(project.architecture().body()).contains("No project and no source in Java");
  }
}
