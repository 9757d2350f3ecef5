package dev.phaxkit.conformance.internal;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.facade.Phax;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;

/** The kit was asked for something that it cannot test. It says nothing about conformance. */
public final class CannotTestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotTestException(String reason) {
    super(reason);
  }

  /** Word whatever stopped the kit, with no stack trace. */
  public static String describe(Throwable failure) {
    Optional<List<String>> refusal = Phax.refusal(failure);
    if (refusal.isPresent()) {
      return String.join("\n", refusal.get());
    }
    if (failure instanceof UncheckedIOException e) {
      return describe(requireNonNull(e.getCause()));
    }
    if (failure instanceof IOException e) {
      return Phax.describe(e);
    }
    if (failure instanceof OutOfMemoryError) {
      return "the kit ran out of memory: raise it, as in PHAX_JAVA_OPTS=-Xmx2g";
    }
    return failure instanceof CannotTestException || failure instanceof InvalidPathException
        ? String.valueOf(failure.getMessage())
        : "the kit has a bug, please report it: " + failure;
  }
}
