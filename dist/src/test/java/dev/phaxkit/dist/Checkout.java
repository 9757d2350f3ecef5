package dev.phaxkit.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Locate the checkout under test and its current build. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("phax.root")).toAbsolutePath().normalize();
  static final Path BIN = ROOT.resolve("bin");
  static final String VERSION = System.getProperty("phax.version");
  static final Path MAVEN_CACHE = Path.of(System.getProperty("phax.cache"));

  /** A provider's own Maven project, which depends on the published libraries. */
  static final Path CONSUMER = ROOT.resolve("dist/src/test/resources/consumer");

  private Checkout() {}

  /** Return the name of each launcher in {@code bin/}. */
  static List<String> tools() throws IOException {
    try (Stream<Path> files = Files.list(BIN)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.startsWith("phax"))
          .sorted()
          .toList();
    }
  }

  static Path tarball() {
    return ROOT.resolve("dist/target/phax-kit-" + VERSION + ".tar.gz");
  }

  /**
   * Return the folder that the launchers run from, which holds {@code lib} and {@code repository}.
   */
  static Path build() throws IOException {
    return ROOT.resolve(".build").resolve(Files.readString(ROOT.resolve(".build/current")).strip());
  }
}
