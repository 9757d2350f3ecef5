package dev.phaxkit.schemas.internal;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The file operations that phax and the kit both need and the JDK lacks. */
public final class Disk {
  private static final int WORTH_MORE_CORES = 32;

  private Disk() {}

  /**
   * Replace a file so that a reader, even after a crash, finds all of the old or all of the new.
   */
  public static void replace(Path file, byte[] bytes) throws IOException {
    Path draft = Files.createFile(file.resolveSibling("." + UUID.randomUUID() + ".tmp"));
    try {
      // Not a channel, which an interrupt would close in the middle of the write.
      try (FileOutputStream output = new FileOutputStream(draft.toFile())) {
        output.write(bytes);
        output.getFD().sync();
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** List a folder in order of name. One that does not exist is empty. */
  public static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** Delete a file or a whole folder, if it exists, without following links. */
  public static void deleteTree(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      // Some build tools leave their caches read-only.
      path.toFile().setWritable(true);
      deleteAll(list(path));
    }
    Files.deleteIfExists(path);
  }

  private static void deleteAll(List<Path> entries) throws IOException {
    try {
      (entries.size() < WORTH_MORE_CORES ? entries.stream() : entries.parallelStream())
          .forEach(
              entry -> {
                try {
                  deleteTree(entry);
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
