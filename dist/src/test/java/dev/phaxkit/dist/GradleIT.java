package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Run a real Gradle on the build file that docs/junit.md shows. */
@Tag("slow")
class GradleIT {
  private static final String GRADLE = System.getenv("PHAX_TEST_GRADLE");

  @ParameterizedTest
  @ValueSource(strings = {"build.gradle", "build.gradle.kts"})
  void breakingAProviderMakesTheTestTaskRunAgainAndFail(String buildFile, @TempDir Path temporary)
      throws IOException {
    assumeTrue(GRADLE != null, "needs PHAX_TEST_GRADLE, the path of Gradle 9");
    Sandbox box = Sandbox.in(temporary);
    Path libraries = Files.createDirectories(box.home().resolve(".local/lib/phax-kit"));
    box.run("cp", "-R", Checkout.build() + "/repository/.", libraries + "/repository").ok();
    box.write(".gitignore", "/build/\n/.gradle/\n")
        .write("settings.gradle", "")
        // The outer build's downloads stand in for Maven Central.
        .write(
            buildFile,
            buildFileInTheDocs()
                .replace(
                    "mavenCentral()",
                    "maven { url = uri(\"" + Checkout.MAVEN_CACHE.toUri() + "\") }"))
        .write(
            "src/test/java/ProvidersTest.java",
            "@dev.phaxkit.conformance.ProviderConformance class ProvidersTest {}")
        .write(
            "src/test/java/PausedTest.java",
            """
            @org.junit.jupiter.api.Disabled
            @dev.phaxkit.conformance.HostConformance(command = "false")
            class PausedTest {}
            """);
    box.sh("phax-conformance init --hook scopes --language sh anywhere").ok();
    box.commit();

    test(box).ok();
    assertThat(box.read("build/test-results/test/TEST-ProvidersTest.xml"))
        .contains("failures=\"0\"", "scopes/scopes-grow");

    box.sh("echo 'echo Done.' >>anywhere/scopes.sh").ok();
    assertThat(test(box).exits(1).out())
        .containsPattern("ProvidersTest > scopes/\\S+ FAILED")
        .contains("text after the value");
  }

  private static String buildFileInTheDocs() throws IOException {
    Matcher block =
        Pattern.compile("(?s)```gradle\n(.*?)```")
            .matcher(Files.readString(Checkout.ROOT.resolve("docs/junit.md")));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }

  // With no daemon, nothing is left running.
  private static Ran test(Sandbox box) throws IOException {
    return box.env("GRADLE_USER_HOME", box.outside("gradle").toString())
        .env("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
        .run(GRADLE, "--no-daemon", "--offline", "--console=plain", "test");
  }
}
