package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Build a provider's project against the published artifacts, with a local repository of its own.
 */
@Tag("slow")
class ConsumerIT {
  @TempDir static Path localRepository;

  @ParameterizedTest
  @ValueSource(strings = {"5.9.3", "5.14.5", "6.0.1"})
  void aGoodProviderPassesEveryCheckAndABrokenOneTurnsTheBuildRed(
      String junit, @TempDir Path temporary) throws Exception {
    Sandbox box = Sandbox.in(temporary).write(".gitignore", "target/\n");
    box.run("cp", "-R", Checkout.CONSUMER + "/.", ".").ok();
    box.commit();
    Ran good = test(box, junit).ok();

    assertThat(good.out())
        .contains("Tests run: " + (checksOnTheCommandLine(box) + 1) + ", Failures: 0, Errors: 0");
    assertThat(localRepository.resolve("org/slf4j/slf4j-nop")).doesNotExist();
    assertThat(localRepository.resolve("info/picocli")).doesNotExist();

    String source = "src/main/java/acme/Architecture.java";
    box.write(
        source,
        box.read(source).replace("Part sources", "System.out.println(\"Hello\"); Part sources"));
    assertThat(test(box, junit).exits(1).out()).contains("text before the value", "BUILD FAILURE");
  }

  private static Ran test(Sandbox box, String junit) throws IOException {
    return box.run(
        "mvn",
        "--batch-mode",
        "--no-transfer-progress",
        "test",
        "-Djunit.version=" + junit,
        "-Dkit.version=" + Checkout.VERSION,
        "-Dkit.url=" + Checkout.build().resolve("repository").toUri(),
        "-Dcache.url=" + Checkout.MAVEN_CACHE.toUri(),
        "-Dmaven.repo.local=" + localRepository);
  }

  private static int checksOnTheCommandLine(Sandbox box) throws Exception {
    String classpath = "target/classes:" + Checkout.build().resolve("lib/hello-world.jar");
    box.run(
            "phax-conformance",
            "check",
            "--json",
            "../cases.json",
            "--hook",
            "architecture",
            "--",
            "java",
            "-cp",
            classpath,
            "acme.Architecture")
        .ok();
    Map<?, ?> report = (Map<?, ?>) Json.parse(Files.readAllBytes(box.outside("cases.json")));
    List<?> cases = (List<?>) report.get("cases");
    assertThat(cases).hasSizeGreaterThan(10);
    return cases.size();
  }
}
