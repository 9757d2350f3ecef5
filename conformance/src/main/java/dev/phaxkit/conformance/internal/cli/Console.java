package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a command runs and prints.
 *
 * @param interactive whether a person watches stderr, so that progress is worth showing
 */
record Console(
    Path directory, InputStream in, OutputStream out, OutputStream err, boolean interactive) {
  static Console standard() {
    return new Console(
        Path.of("").toAbsolutePath(),
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Boolean.getBoolean("phax.terminal") && !"dumb".equals(System.getenv("TERM")));
  }

  Terminal terminal() {
    return new Terminal(out, err);
  }

  Workspace workspace() {
    return Workspace.locate(directory);
  }

  /** Read a file, or stdin for {@code -}, up to just past the limit of an answer. */
  byte[] read(Path file) {
    try (InputStream input = file.toString().equals("-") ? in : Files.newInputStream(path(file))) {
      return input.readNBytes(Json.MAX_BYTES + 1);
    } catch (IOException e) {
      throw new CannotTestException(
          "cannot read "
              + (e instanceof java.nio.file.FileSystemException ? "" : file + ": ")
              + UserFiles.describe(e));
    }
  }

  /** Resolve an argument, and keep it as it was typed if that means the same. */
  Path path(Path given) {
    return directory.equals(Path.of("").toAbsolutePath()) ? given : directory.resolve(given);
  }

  @Nullable Path pathOrNull(@Nullable Path given) {
    return given == null ? null : path(given);
  }
}
