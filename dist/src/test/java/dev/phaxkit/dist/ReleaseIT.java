package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseIT {
  private static final String TARBALL = "phax-kit-7.8.9.tar.gz";

  private Sandbox box;

  /** Commit a copy of the working tree, since a release is built from the last commit. */
  @BeforeEach
  void commitACopyOfTheProject(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary).env("ROOT", Checkout.ROOT.toString());
    box.env("MAVEN_OPTS", "-Dmaven.repo.local=" + Checkout.MAVEN_CACHE);
    box.sh("cp -R \"$ROOT/bin\" \"$ROOT/pom.xml\" .").ok();
    box.commit();
  }

  @Tag("slow")
  @Test
  void twoReleasesAreTheSameBytesAndServeABuildThatNamesTheirVersion() throws IOException {
    box.sh("tar -C \"$ROOT\" --exclude=target --exclude=.build --exclude=.git -cf - . | tar -xf -")
        .ok();
    box.commit();

    box.sh("bin/release --to ../first 7.8.9").ok();
    box.sh("umask 077 && TZ=Asia/Tokyo bin/release --to ../second 7.8.9").ok();

    assertThat(box.outside("second/" + TARBALL))
        .hasSameBinaryContentAs(box.outside("first/" + TARBALL))
        .hasDigest("SHA-256", box.read("../first/" + TARBALL + ".sha256").split(" ", -1)[0]);
    assertThat(box.sh("git status --short").out()).isEmpty();

    box.sh("cd ../first && tar -xzf " + TARBALL + " && phax-kit-7.8.9/bin/install ../prefix").ok();
    Path home = box.outside("prefix/lib/phax-kit");
    assertThat(box.sh("../prefix/bin/phax --version").ok().out()).startsWith("phax 7.8.9 ");
    assertThat(home.resolve("NOTICE")).isNotEmptyFile();
    assertThat(home.resolve("licenses/LICENSE.md")).content().contains("Eclipse Public License");
    assertThat(home.resolve("CHANGELOG.md")).isNotEmptyFile();
    Sandbox user = Sandbox.in(box.outside("user"));
    user.sh("cp -R " + Sandbox.quote(Checkout.CONSUMER) + "/. .").ok();
    Ran build =
        OfflineMaven.run(
            user,
            "test-compile",
            "-Djunit.version=5.14.5",
            "-Dcache.url=" + Checkout.MAVEN_CACHE.toUri(),
            "-Dkit.version=7.8.9",
            "-Dkit.url=" + home.resolve("repository").toUri());
    assertThat(build.ok().out()).contains("conformance-7.8.9.jar");
  }

  @ParameterizedTest
  @CsvSource({
    "1.0.0-SNAPSHOT, is a snapshot",
    "v1, is not a version",
    "1.0.0 2.0.0, usage",
    "--to, usage"
  })
  void aBadCommandLineIsRefusedBeforeAnyBuild(String arguments, String reason) throws IOException {
    box.standIn("mvn", "touch ../built");

    assertThat(box.sh("bin/release " + arguments).exits(2).err()).contains(reason).hasLineCount(1);
    assertThat(box.outside("built")).doesNotExist();
  }

  @Test
  void theNoticeNamesExactlyTheLibrariesInTheJars() throws IOException {
    List<String> named =
        Pattern.compile("(?m)^.+  \\S+:\\S+ +(\\S+) +\\S+$")
            .matcher(Files.readString(Checkout.ROOT.resolve("NOTICE")))
            .results()
            .map(row -> row.group(1).replace('.', '/') + "/")
            .toList();
    List<String> classes;
    try (Stream<Path> files = Files.list(Checkout.build().resolve("lib"))) {
      classes =
          files
              .filter(file -> file.toString().endsWith(".jar"))
              .flatMap(ReleaseIT::entries)
              .filter(name -> name.endsWith(".class") && !name.startsWith("dev/phaxkit/"))
              .toList();
    }

    assertThat(classes).filteredOn(name -> named.stream().noneMatch(name::startsWith)).isEmpty();
    assertThat(named).allMatch(folder -> classes.stream().anyMatch(c -> c.startsWith(folder)));
  }

  private static Stream<String> entries(Path jar) {
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.stream().map(Object::toString).toList().stream();
    } catch (IOException e) {
      throw new AssertionError(jar.toString(), e);
    }
  }
}
