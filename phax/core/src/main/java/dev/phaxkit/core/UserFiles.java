package dev.phaxkit.core;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Read the files that people write, and describe file errors in plain words. */
public final class UserFiles {
  public static final int MAX_BYTES = 16 << 20;

  private UserFiles() {}

  /** Read a config or plan file, calling it by the given name in an error. */
  public static byte[] read(Path file, String name) {
    try (InputStream input = Files.newInputStream(file)) {
      byte[] bytes = input.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new PhaxException(ExitCode.BAD_INPUT, name + " is over the limit of 16 MiB");
      }
      return bytes;
    } catch (IOException e) {
      throw new PhaxException(ExitCode.BAD_INPUT, "cannot read " + name + ": " + cause(e));
    }
  }

  /** Say what went wrong and, if the failure knows it, with which file. */
  public static String describe(IOException failure) {
    return failure instanceof FileSystemException e && e.getFile() != null
        ? e.getFile() + ": " + cause(e)
        : cause(failure);
  }

  private static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "it already exists";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return requireNonNullElse(reason, failure.getClass().getSimpleName());
  }
}
