package dev.phaxkit.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generate a Maven project that has the JUnit engine from the benchmark's own install. */
final class EngineInputs {
  /** Where the benchmark's folder holds the pom of the project that ConsumerIT builds. */
  static final String POM = "consumer-pom.xml";

  // A local repository of its own keeps the kit's snapshot out of the caller's.
  private static final String MAVEN =
      """
      kit=$PWD/../prefix/lib/phax-kit/repository
      exec mvn --batch-mode test -Dtest="$1" -Djunit.version=5.14.5 -Dmaven.repo.local=../maven \\
        -Dkit.version="$(cat version)" -Dkit.url="file://$kit" -Dcache.url="file://$kit"
      """;

  private EngineInputs() {}

  static void write(Path folder) throws IOException {
    Files.copy(folder.resolveSibling(POM), folder.resolve("pom.xml"));
    Path tests = Files.createDirectories(folder.resolve("src/test/java"));
    Files.writeString(
        tests.resolve("KitTest.java"),
        """
        import dev.phaxkit.conformance.*;
        @ProviderConformance(hook = Hook.ARCHITECTURE, command = "cat report.json") class KitTest {}
        """);
    Files.writeString(
        tests.resolve("EmptyTest.java"),
        "class EmptyTest { @org.junit.jupiter.api.Test void nothing() {} }\n");
    Files.writeString(folder.resolve("report.json"), Inputs.report(3));
    Files.writeString(folder.resolve(".gitignore"), "target/\n");
    Files.writeString(folder.resolve("maven.sh"), MAVEN);
    // This run downloads and compiles, so that the timed ones do neither.
    Files.writeString(
        folder.resolve(Inputs.PREPARE),
        "phax --version | cut -d' ' -f2 >version && sh maven.sh EmptyTest\n");
  }
}
