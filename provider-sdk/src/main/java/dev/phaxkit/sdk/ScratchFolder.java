package dev.phaxkit.sdk;

import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that is deleted when it is closed, or when the JVM is told to end. */
public final class ScratchFolder implements AutoCloseable {
  private final Path path;

  /** Make an empty folder in the system's temporary folder, which only this user can read. */
  public ScratchFolder() throws IOException {
    path = Files.createTempDirectory("phax-scratch").toRealPath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Return the folder, with symbolic links resolved. */
  public Path path() {
    return path;
  }

  /** Delete the folder, but nothing that a link in it leads to. */
  @Override
  public synchronized void close() {
    try {
      Disk.deleteTree(path);
    } catch (IOException e) {
      System.err.println("Could not delete " + path + ": " + e);
    }
  }
}
