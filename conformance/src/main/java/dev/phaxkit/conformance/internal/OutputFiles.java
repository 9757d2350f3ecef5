package dev.phaxkit.conformance.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Write the files that the kit is asked for. */
public final class OutputFiles {
  private OutputFiles() {}

  /** Write in place, so that a device such as /dev/stdout can be the target. */
  public static void write(Path file, String text) {
    try {
      createParent(file);
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Replace a file in one step, so that a reader never sees half of it. */
  public static void replace(Path file, String text) {
    try {
      createParent(file);
      Disk.replace(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  private static void createParent(Path file) throws IOException {
    Path parent = file.toAbsolutePath().getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }

  private static CannotTestException cannotWrite(Path file, IOException cause) {
    return new CannotTestException("cannot write " + file + ": " + UserFiles.describe(cause));
  }
}
