package dev.phaxkit.conformance.internal;

import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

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

  /** Remove what an interrupted run would leave. */
  public static void closeAll() {
    OPEN.forEach(Scratch::close);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    try {
      Disk.deleteTree(path);
    } catch (IOException | UncheckedIOException ignored) {
      // A process may still be writing there. Leaving a temporary folder must not change a verdict.
    }
    OPEN.remove(this);
  }
}
