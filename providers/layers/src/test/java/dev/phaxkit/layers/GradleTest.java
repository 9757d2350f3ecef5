package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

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
            Part.of(
                "libs-core",
                "core",
                "The Gradle project in libs/core, with 1 source: Order.java.",
                "libs/core/**"),
            Part.of(
                "adapter-out-db",
                "adapter:out:db",
                "The Gradle project in adapter/out/db, with 1 source: Row.java.",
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      pom.xml          | <project><dependencies><dependency><artifactId>xml</artifactId><scope>test</scope></dependency><dependency><artifactId>xml-next</artifactId></dependency></dependencies></project>
      build.gradle     | dependencies { testImplementation project(':xml')\\n api project(path: ':xml-next') }
      build.gradle.kts | dependencies { api(projects.xmlNext) }
      build.gradle.kts | dependencies { api(project(":middle")) }
      """)
  void ofTwinModulesTheOneThatTheBuildNamesIsUsed(String file, String text) throws Exception {
    project
        .write("settings.gradle", "include 'xml', 'xml-next', 'middle', 'soap'")
        .write("middle/build.gradle", "dependencies { api project(':xml-next') }")
        .write("soap/" + file, text.replace("\\n", "\n"))
        .typeIn("xml/src/main/java/", "shop.xml.Factory")
        .typeIn("xml-next/src/main/java/", "shop.xml.Factory")
        .typeIn("soap/src/main/java/", "shop.soap.Soap", "shop.xml.Factory");

    assertThat(project.architecture().body()).contains("`soap` uses `xml-next`.");
    assertThat(project.rules("'soap': {'mayUse': ['xml']}").breaches())
        .containsExactly("may-use Soap.java:2");
  }
}
