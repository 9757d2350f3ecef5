package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.schemas.architecture.Part;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradleTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      settings.gradle     | include 'core',\\n  ':adapter:out:db' /* a/** */ // include 'old'\\nproject(':core').projectDir = new File(settingsDir, 'libs/core')
      settings.gradle.kts | include(\\n"core",\\n":adapter:out:db",\\n)\\n/* /* */ include("old") */ project(":core").projectDir = file("$rootDir/libs/core")
      """)
  void theProjectsThatTheSettingsIncludeArePartsEvenWithNoBuildScript(String file, String text)
      throws Exception {
    project
        .write(file, "\uFEFFrootProject.name = \"shop\"\r\n" + text.replace("\\n", "\r\n"))
        .write("old/notes.txt", "")
        .typeIn("libs/core/src/main/java/", "shop.Order")
        .typeIn("adapter/out/db/src/main/java/", "shop.db.Row", "shop.Order");

    assertThat(project.architecture().parts())
        .containsExactly(
            Part.of("libs-core", "core", "The Gradle project in libs/core.", "libs/core/**"),
            Part.of(
                "adapter-out-db",
                "adapter:out:db",
                "The Gradle project in adapter/out/db.",
                "adapter/out/db/**"));
    assertThat(project.architecture().body()).startsWith("# Architecture — shop\n");
  }

  @Test
  void whereTheSettingsComputeTheProjectsTheirBuildScriptsShowThem() throws Exception {
    project
        .write("settings.gradle", "['a', 'b'].each { include \":$it\" }")
        .write("a/build.gradle.kts", "description = \"The first. More.\"")
        .write("b/b.gradle", "task x { description = 'A task.' }")
        .gradle("buildSrc", "a/src/test/resources/sample")
        .typeIn("buildSrc/src/main/java/", "logic.Plugin");

    assertThat(project.architecture().parts())
        .containsExactly(
            Part.of("a", "a", "The first.", "a/**"),
            Part.of("b", "b", "The Gradle project in b.", "b/**"));
    assertThat(project.notes()).isEmpty();
  }

  private void twoProjects(String domain) throws Exception {
    project
        .write("settings.gradle", "include 'core', 'web'")
        .typeIn("core/src/main/java/", domain + ".core.Order")
        .typeIn("core/src/main/java/", domain + ".tax.Rate")
        .typeIn("web/src/main/java/", domain + ".web.Page", domain + ".core.Order");
  }

  @Test
  void aDraftFromBeforeGradleProjectsWerePartsKeepsItsMeaning() throws Exception {
    twoProjects("shop");
    project.rules(
        """
        'shop-core': {'globs': ['core/src/*/java/shop/core/**'], 'mayUse': []},
        'shop-tax': {'globs': ['core/src/*/java/shop/tax/**'], 'mayUse': []},
        'shop-web': {'globs': ['web/src/*/java/shop/web/**'], 'mayUse': ['shop-core']}""");
    assertThat(project.breaches()).isEmpty();

    project.typeIn("core/src/main/java/", "shop.core.Cart", "shop.tax.Rate");
    assertThat(project.ids()).containsExactly("shop-core", "shop-tax", "shop-web");
    assertThat(project.breaches()).containsExactly("may-use Cart.java:2");
  }

  @ParameterizedTest
  @CsvSource({"shop, shop-core", "com.acme, core"})
  void anIdThatNamedAPackageStillDoesEvenIfAProjectHasItNow(String domain, String id)
      throws Exception {
    twoProjects(domain);
    project
        .typeIn("core/src/main/java/", domain + ".core.Cart", domain + ".tax.Rate")
        .rules("'" + id + "': {'mayUse': []}");

    assertThat(project.breaches()).containsExactly("may-use Cart.java:2");
  }

  @Test
  void aNewDraftKeepsTheProjectsEvenWherePackagesHaveTheirIds() throws Exception {
    twoProjects("com.acme");
    LayersInit.run(project.root, false);
    project.gradle("cli").typeIn("cli/src/main/java/", "com.acme.tool.Main");

    assertThat(project.ids()).containsExactly("cli", "core", "web");
  }

  @Test
  void anIdThatWasFoundWhileJavatestsCountedAsCodeStillWorks() throws Exception {
    project
        .typeIn("java/", "shop.core.tax.Rate", "shop.web.Page")
        .typeIn("java/", "shop.web.Page")
        .typeIn("javatests/", "shop.testing.Fake", "shop.web.Page")
        .rules("'shop-core': {'mayUse': []}, 'shop-testing': {'mayUse': []}");

    assertThat(project.breaches()).containsExactly("may-use Rate.java:2");
  }

  @Test
  void kotlinBesideJavaDoesNotChangeTheIdsThatRulesName() throws Exception {
    project
        .type("shop.core.a.A", "shop.core.b.B")
        .type("shop.core.b.B")
        .write("src/main/kotlin/shop/web/Page.kt", "package shop.web")
        .rules("'shop-core-a': {'mayUse': []}");

    assertThat(project.breaches()).containsExactly("may-use A.java:2");
    assertThat(project.notes()).singleElement().asString().contains("Page.kt", "no part's globs");
  }
}
