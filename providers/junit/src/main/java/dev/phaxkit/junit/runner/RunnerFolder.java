package dev.phaxkit.junit.runner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that is deleted when it is closed, or when the JVM is told to end. */
public final class RunnerFolder implements AutoCloseable {
  private final Path folder;

  public RunnerFolder() throws IOException {
    folder = Files.createTempDirectory("phax-junit").toRealPath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  public Path folder() {
    return folder;
  }

  // The walk does not follow links, so nothing that a link points to is deleted.
  @Override
  public synchronized void close() {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException e) {
      System.err.println("phax-junit: could not delete " + folder + ": " + e.getMessage());
    }
  }
}
