package dev.phaxkit.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Locate the checkout under test and its current build. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("phax.root")).toAbsolutePath().normalize();
  static final Path BIN = ROOT.resolve("bin");
  static final String VERSION = System.getProperty("phax.version");

  private Checkout() {}

  /**
   * Return the folder that the launchers run from, which holds {@code lib} and {@code repository}.
   */
  static Path build() throws IOException {
    return ROOT.resolve(".build").resolve(Files.readString(ROOT.resolve(".build/current")).strip());
  }
}
