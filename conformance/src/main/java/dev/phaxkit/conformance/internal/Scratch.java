package dev.phaxkit.conformance.internal;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.process.Launch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A temporary folder that goes when it is closed. */
public final class Scratch implements AutoCloseable {
  private final Path path;

  public Scratch() {
    try {
      path = Files.createTempDirectory("phax-conformance-").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path path() {
    return path;
  }

  // rm also removes what a JVM under the C locale cannot name, and what is being written to.
  @Override
  public void close() {
    Launch.of(List.of("rm", "-rf", path.toString()), requireNonNull(path.getParent())).run();
  }
}
