package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.layers.rules.PartRules;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules files of version 1 keep their verdicts, before and after init upgrades them. */
class VersionOneTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder);
  }

  private void assertBreachesBeforeAndAfterAnUpgrade(String... breaches) throws Exception {
    assertThat(project.breaches()).containsExactly(breaches);
    assertThat(LayersInit.run(project.root, true)).contains("Upgraded");
    assertThat(project.repository().rules().version()).isEqualTo(2);
    assertThat(project.breaches()).containsExactly(breaches);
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
    project.versionOneRules(
        """
        'shop-core': {'globs': ['core/src/*/java/shop/core/**'], 'mayUse': []},
        'shop-tax': {'globs': ['core/src/*/java/shop/tax/**'], 'mayUse': []},
        'shop-web': {'globs': ['web/src/*/java/shop/web/**'], 'mayUse': ['shop-core']}""");
    assertThat(project.breaches()).isEmpty();

    project.typeIn("core/src/main/java/", "shop.core.Cart", "shop.tax.Rate");
    assertThat(project.ids()).containsExactly("shop-core", "shop-tax", "shop-web");
    assertBreachesBeforeAndAfterAnUpgrade("may-use Cart.java:2");
  }

  @ParameterizedTest
  @CsvSource({"shop, shop-core", "com.acme, core"})
  void anIdThatNamedAPackageStillDoesEvenIfAProjectHasItNow(String domain, String id)
      throws Exception {
    twoProjects(domain);
    project
        .typeIn("core/src/main/java/", domain + ".core.Cart", domain + ".tax.Rate")
        .versionOneRules("'" + id + "': {'mayUse': []}");

    assertBreachesBeforeAndAfterAnUpgrade("may-use Cart.java:2");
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
        .versionOneRules("'shop-core': {'mayUse': []}, 'shop-testing': {'mayUse': []}");

    assertBreachesBeforeAndAfterAnUpgrade("may-use Rate.java:2");
  }

  @Test
  void kotlinBesideJavaDoesNotChangeTheIdsThatRulesName() throws Exception {
    project
        .type("shop.core.a.A", "shop.core.b.B")
        .type("shop.core.b.B")
        .write("src/main/kotlin/shop/web/Page.kt", "package shop.web")
        .versionOneRules("'shop-core-a': {'mayUse': []}");

    assertThat(project.breaches()).containsExactly("may-use A.java:2");
    assertThat(project.notes()).singleElement().asString().contains("Page.kt", "no part's globs");
  }

  @Test
  void otherLanguagesAreNotReadUntilTheUpgradeDraftsTheirRules() throws Exception {
    project
        .type("shop.core.Order")
        .write("ui/a/a.ts", "import '../b/b';")
        .write("ui/b/b.ts", "import '../a/a';")
        .json("ui/package.json", "{}")
        .versionOneRules(
            "'shop-core': {'mayUse': [], 'notes': ['Cents.'], 'mustContain': ['**/Order.java']}");
    assertThat(project.ids()).containsExactly("shop-core");

    assertBreachesBeforeAndAfterAnUpgrade();

    assertThat(project.ids()).containsExactly("shop-core", "ui-a", "ui-b");
    assertThat(project.architecture().body())
        .contains("shop-core: Cents.", "`**/Order.java`", "ui-a may use only ui-b");
  }

  @Test
  void theUpgradeKeepsToTheJvmIfOtherCodeWouldBreakItsRules() throws Exception {
    project
        .gradle("core", "web")
        .typeIn("core/src/main/java/", "shop.Order")
        .touch("web/page.js")
        .write("core/tool.js", "require('../web/page');")
        .versionOneRules("'core': {'mayUse': []}");

    assertBreachesBeforeAndAfterAnUpgrade();

    assertThat(project.repository().rules().languages()).containsExactly("jvm");
  }

  @Test
  void anEmptyPartFailsNothingAndOnlyItIsPlannedAfterTheUpgrade() throws Exception {
    project
        .type("shop.core.Order")
        .versionOneRules(
            "'shop-core': {'mayUse': []}, 'later': {'globs': ['later/**'], 'mayUse': []}");
    assertThat(project.notes())
        .singleElement()
        .asString()
        .contains("The rules of later checked nothing");

    assertBreachesBeforeAndAfterAnUpgrade();

    assertThat(project.repository().rules().parts())
        .filteredOn(PartRules::planned)
        .extracting(PartRules::id)
        .containsExactly("later");
  }

  @Test
  void aUseOfCodeInNoPartIsAllowedAndTheUpgradeSaysThatItNoLongerIs() throws Exception {
    project
        .type("shop.core.Order", "shop.web.Page")
        .type("shop.web.Page")
        .type("shop.web.api.Api")
        .versionOneRules("'shop-core': {'mayUse': []}, 'shop-web': {'globs': ['**/api/**']}");
    assertThat(project.breaches()).isEmpty();

    assertThat(LayersInit.run(project.root, true)).contains("now draws 1 finding");
  }
}
