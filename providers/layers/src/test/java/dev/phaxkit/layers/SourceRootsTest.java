package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.hooks.Checks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceRootsTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder);
  }

  private Project offenderIn(String root, String packageName) throws Exception {
    return project
        .write("settings.gradle", "include 'a', 'b'")
        .typeIn("a/" + root, packageName + ".Order", "lib.Page")
        .typeIn("b/src/main/java/", "lib.Page")
        .rules("'a': {'mayUse': []}");
  }

  @ParameterizedTest
  @CsvSource({
    "src/, it.shop",
    "src/, shop.java.out",
    "src/, test.shop",
    "src/main/, shop",
    "java/, build.target",
    "src/main/java11/, shop",
    "src/main/kotlin/, shop",
    "src/jvmMain/java/, shop",
    "src/debug/java/, shop",
    "src/latest/java/, shop",
    "out/src/main/java/, shop"
  })
  void aRootThatTheLayoutShowsIsReadWhateverItsPackagesAreCalled(String root, String packageName)
      throws Exception {
    assertThat(offenderIn(root, packageName).breaches()).containsExactly("may-use Order.java:2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "src/test/java/",
        "src/it/java/",
        "javatests/",
        "src/testFixtures/java/",
        "src/androidTest/java/",
        "src/integration-test/java/",
        "test/"
      })
  void testsMayUseAnythingAndAreNotMentioned(String root) throws Exception {
    assertThat(offenderIn(root, "shop").typeIn("a/java/", "shop.Own").breaches()).isEmpty();
    assertThat(project.notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      pom.xml          | <project><properties><d>${project.basedir}/extra</d></properties><build><sourceDirectory>${d}</sourceDirectory><testSourceDirectory>src/check/java</testSourceDirectory></build></project>
      pom.xml          | <project><plugin><execution><configuration><sources><source>src/check/java</source></sources></configuration><goals><goal>add-test-source</goal></goals></execution><execution><configuration><sources><source>extra</source></sources></configuration></execution></plugin></project>
      build.gradle     | sourceSets { main { java { srcDirs = ['extra'] } }; test.java.srcDir 'src/check/java' }
      build.gradle.kts | sourceSets["main"].java.srcDir("$projectDir/extra"); sourceSets { named("test") { java.setSrcDirs(listOf("src/check/java")) } }
      """)
  void theRootsThatABuildDeclaresCount(String file, String text) throws Exception {
    offenderIn("extra/", "shop")
        .typeIn("a/src/main/java/", "shop.Own")
        .typeIn("a/src/check/java/", "shop.Check", "lib.Page");
    assertThat(project.breaches()).containsExactly("may-use Check.java:2");

    assertThat(project.write("a/" + file, text).breaches()).containsExactly("may-use Order.java:2");
  }

  @Test
  void aModuleThatAPomListsIsAPartWhateverItsFolderIsCalled() throws Exception {
    project
        .write(
            "pom.xml",
            "<project><modules><module>src/core</module><module>target/x</module></modules></project>")
        .write("src/core/pom.xml", "<project/>")
        .write("target/x/pom.xml", "<project/>")
        .write("target/copy/pom.xml", "<project/>");

    assertThat(project.ids()).containsExactly("src-core", "target-x");
  }

  @Test
  void aBrokenPomIsNamedAndOneWithAnEntityOfHtmlIsNot() throws Exception {
    project
        .write("a/pom.xml", "<project><build></project>")
        .write("b/pom.xml", "<project><name>S&oslash;ren</name></project>");

    assertThat(project.architecture().body())
        .contains("`a/pom.xml` is not checked in full: it is a manifest that cannot be read")
        .doesNotContain("b/pom.xml");
  }

  @Test
  void anAnnotationOnAPackageIsAUse() throws Exception {
    offenderIn("test/", "shop")
        .write("a/src/main/java/shop/package-info.java", "/** Doc. */\n@lib.Page\npackage shop;");

    assertThat(project.breaches()).containsExactly("may-use package-info.java:2");
  }

  @Test
  void everyCoveredSourceThatWasNotReadIsNamedInTheReportTheNotesAndTheLog() throws Exception {
    offenderIn("scripts/", "shop")
        .typeIn("a/src/main/java/", "shop.Own")
        .typeIn("a/build/gen/", "shop.Made")
        .write("a/src/main/scala/shop/Tax.scala", "package shop")
        .write("a/src/main/groovy/Rate.groovy", "")
        .write("a/src/test/groovy/RateSpec.groovy", "")
        .write("a/src/main/kotlin/Long.kt", " ".repeat(5 << 20));
    Files.createSymbolicLink(
        project.root.resolve("a/src/main/java/Link.java"), Path.of("shop/Own.java"));
    Map<String, String> reasons =
        Map.of(
            "a/scripts/shop/Order.java", "outside its module's production source roots",
            "a/build/gen/shop/Made.java", "build output",
            "a/src/main/scala/shop/Tax.scala", "does not read Scala",
            "a/src/main/groovy/Rate.groovy", "does not read Groovy",
            "a/src/main/kotlin/Long.kt", "first 4 MiB",
            "a/src/main/java/Link.java", "symbolic link");
    List<String> log = new ArrayList<>();

    assertThat(Checks.diagnostics(project.repository(), log::add)).isEmpty();

    assertThat(log).hasSize(reasons.size()).isEqualTo(project.notes());
    for (List<String> lines : List.of(log, project.architecture().body().lines().toList())) {
      reasons.forEach(
          (file, reason) ->
              assertThat(lines).anyMatch(line -> line.contains(file) && line.contains(reason)));
    }
  }

  @Test
  void rulesUnderWhichNothingWasReadFailTheGateEvenIfOldBreachesAreTolerated() throws Exception {
    project.write("src/main/scala/Tax.scala", "");
    assertThat(project.breaches()).isEmpty();

    project.tolerantRules("'all': {'globs': ['**']}").commit();
    assertThat(project.breaches()).containsExactly("no-sources phax-layers.json:1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      src/main/java/       | build.gradle | sourceSets.named('main') { it.java.srcDir 'src/main/java' }
      extra/               | build.gradle | sourceSets.each { it.java.srcDir 'extra' }
      src/main/java/       | build.gradle | sourceSets { test { java { srcDirs = ['src/test/java', 'src/main/java'] } } }
      src/jvmMain/java/    | build.gradle | sourceSets.jvmTest.java.srcDir 'src/jvmMain/java'
      src/main/java/       | pom.xml      | <project><build><testSourceDirectory>src/main/java</testSourceDirectory></build></project>
      src/demo/java/       | src/main/AndroidManifest.xml | <manifest/>
      src/sample/java/     | build.gradle | android { productFlavors { sample {} } }
      src/integration/java/ | build.gradle.kts | android { productFlavors { create("integration") {} } }
      """)
  void codeThatShipsIsCheckedWhateverIsSaidNearIt(String root, String file, String text)
      throws Exception {
    assertThat(offenderIn(root, "shop").write("a/" + file, text).breaches())
        .containsExactly("may-use Order.java:2");
  }
}
