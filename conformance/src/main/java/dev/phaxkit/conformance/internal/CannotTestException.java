package dev.phaxkit.conformance.internal;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;

/** The kit was asked for something that it cannot test. It says nothing about conformance. */
public final class CannotTestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotTestException(String reason) {
    super(reason);
  }

  /** Word whatever stopped the kit, with no stack trace. */
  public static String describe(Throwable failure) {
    if (failure instanceof PhaxException refusal) {
      return String.join("\n", refusal.lines());
    }
    if (failure instanceof UncheckedIOException e) {
      return describe(requireNonNull(e.getCause()));
    }
    if (failure instanceof IOException e) {
      return UserFiles.describe(e);
    }
    if (failure instanceof OutOfMemoryError) {
      return "the kit ran out of memory: raise it, as in PHAX_JAVA_OPTS=-Xmx2g";
    }
    return failure instanceof CannotTestException || failure instanceof InvalidPathException
        ? String.valueOf(failure.getMessage())
        : "the kit has a bug, please report it: " + failure;
  }
}
