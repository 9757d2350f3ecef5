package dev.phaxkit.conformance.internal;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.process.Launch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A temporary folder that goes when it is closed. */
public final class Scratch implements AutoCloseable {
  private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;

  public Scratch() {
    try {
      path = Files.createTempDirectory("phax-conformance-").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    OPEN.add(this);
  }

  /** Remove what an interrupted run would leave. By then no process may be started. */
  public static void closeAll() {
    for (Scratch scratch : OPEN) {
      try (Stream<Path> tree = Files.walk(scratch.path)) {
        tree.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      } catch (IOException | UncheckedIOException ignored) {
        // The kit is exiting, and the folder is a temporary one.
      }
    }
  }

  public Path path() {
    return path;
  }

  // rm also removes what a JVM under the C locale cannot name, and what is being written to.
  @Override
  public void close() {
    Launch.of(List.of("rm", "-rf", path.toString()), requireNonNull(path.getParent())).run();
    OPEN.remove(this);
  }
}
