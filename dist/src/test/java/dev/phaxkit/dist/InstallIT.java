package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Install from the tarball into a path with spaces, then delete what it came from. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InstallIT {
  private Sandbox box;
  private Path prefix;

  @BeforeAll
  void install(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
    prefix = box.outside("my prefix");
    box.env("PREFIX", prefix.toString()).env("PATH", prefix + "/bin:" + Sandbox.TOOLS);
    box.run("tar", "-xzf", Checkout.tarball().toString()).ok();
    box.sh("phax-kit-*/bin/install '../my prefix/' && rm -r phax-kit-*").ok();
    HelloWorldCopies.make(box, "hello");
  }

  @Test
  void aReadOnlyInstallChecksHelloWorldAndStaysAsItWas() throws IOException {
    // Root can write despite the permissions, so the listing is compared too.
    String listing = "ls -lAR \"$PREFIX\"; find \"$PREFIX\" -newer ../stamp";
    String before = box.sh("chmod -R a-w \"$PREFIX\"; touch ../stamp; " + listing).ok().out();
    try {
      assertThat(box.sh("cd ../hello && phax-conformance check").ok().out())
          .contains("architecture");
      assertThat(box.sh(listing).out()).isEqualTo(before);
    } finally {
      box.sh("chmod -R u+w \"$PREFIX\"").ok();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "schemas, dev.phaxkit.schemas, Glob",
    "provider-sdk, dev.phaxkit.sdk, Provider",
    "conformance, dev.phaxkit.conformance, ProviderConformance"
  })
  void aLibraryComesWithItsModuleNameSourcesAndJavadoc(String artifact, String module, String type)
      throws IOException {
    String base =
        "%s/lib/phax-kit/repository/dev/phaxkit/%s/%s/%2$s-%3$s"
            .formatted(prefix, artifact, Checkout.VERSION);
    String entry = module.replace('.', '/') + "/" + type;
    try (JarFile classes = new JarFile(base + ".jar");
        JarFile sources = new JarFile(base + "-sources.jar");
        JarFile javadoc = new JarFile(base + "-javadoc.jar")) {
      assertThat(classes.getManifest().getMainAttributes().getValue("Automatic-Module-Name"))
          .isEqualTo(module);
      assertThat(sources.getEntry(entry + ".java")).isNotNull();
      assertThat(javadoc.stream().map(JarEntry::getName))
          .contains(entry + ".html")
          .noneMatch(name -> name.contains("/internal/"));
    }
  }

  @Test
  void anotherJdkGivesTheSameAnswerAndNoComplaint() throws IOException {
    Path own = Path.of(System.getProperty("java.home")).toRealPath();
    Optional<Path> other;
    try (Stream<Path> siblings = Files.list(own.getParent())) {
      other =
          siblings
              .filter(jdk -> !Files.isSymbolicLink(jdk) && !jdk.equals(own) && isRecentJdk(jdk))
              .findFirst();
    }
    assumeTrue(other.isPresent(), "needs a second JDK beside " + own);

    assertThat(
            box.sh("cd ../hello && JAVA_HOME=" + Sandbox.quote(other.get()) + " phax architecture"))
        .isEqualTo(box.sh("cd ../hello && phax architecture").ok());
  }

  private static boolean isRecentJdk(Path jdk) {
    // jpackage came with JDK 16, so it tells a JDK 17 or later from an 8 or 11.
    return Files.isExecutable(jdk.resolve("bin/jpackage"));
  }

  @Test
  void aDamagedArchiveCostsNothingButTimeAndInstallingAgainMendsIt() throws IOException {
    Ran healthy = box.run("phax", "--version").ok();
    Path archive = prefix.resolve("lib/phax-kit/lib/phax.jsa");
    Files.delete(archive);
    Files.writeString(archive, "damaged");

    assertThat(box.run("phax", "--version")).isEqualTo(healthy);
    box.sh("\"$PREFIX/lib/phax-kit/bin/install\" \"$PREFIX\"").ok();
    assertThat(Files.size(archive)).isGreaterThan(1 << 20);
    assertThat(prefix.resolve("lib").toFile().list()).containsExactly("phax-kit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      phax arch                   | architecture
      phax in                     | init
      phax plans l                | lint
      phax plans lint a.md --j    | --json
      phax architecture arch      | ''
      phax-conformance che        | check
      phax-conformance check --stri | --strict
      phax-layers in              | init
      phax-sarif ga               | gate-report
      phax-junit acc              | acceptance
      """)
  void bashCompletesCommandsAndOptions(String line, String expected) throws IOException {
    assumeTrue(Sandbox.onMachine("bash").isPresent(), "needs bash");
    String script =
        "COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " . \"$PREFIX/share/bash-completion/completions/$COMP_WORDS\";"
            + " _phax_complete; echo \"${COMPREPLY[*]}\"";

    assertThat(box.run("bash", "-c", script, "bash", line))
        .isEqualTo(new Ran(0, expected + "\n", ""));
  }
}
