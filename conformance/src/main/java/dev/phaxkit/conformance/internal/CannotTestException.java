package dev.phaxkit.conformance.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.UserFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.stream.Stream;

/** The kit was asked for something that it cannot test. It says nothing about conformance. */
public final class CannotTestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotTestException(String reason) {
    super(reason);
  }

  /** Word whatever stopped the kit, with no stack trace. */
  public static String describe(Throwable failure) {
    if (failure instanceof PhaxException e) {
      return Stream.concat(Stream.of(e.reason()), e.details().stream()).collect(joining("\n"));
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
