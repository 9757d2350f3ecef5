package dev.phaxkit.sdk;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The directory that stands for the current one during an in-process call. */
final class CallDirectory {
  /** A thread that the handler starts inherits the holder, which is emptied when the call ends. */
  private static final ThreadLocal<AtomicReference<@Nullable Path>> GIVEN =
      new InheritableThreadLocal<>();

  private CallDirectory() {}

  static Optional<Path> given() {
    return Optional.ofNullable(GIVEN.get()).map(AtomicReference::get);
  }

  static Path current() {
    return given().orElse(Path.of("")).toAbsolutePath();
  }

  static Reply during(Path directory, Supplier<Reply> call) {
    AtomicReference<@Nullable Path> outer = GIVEN.get();
    AtomicReference<@Nullable Path> own = new AtomicReference<>(directory);
    GIVEN.set(own);
    try {
      return call.get();
    } finally {
      own.set(null);
      GIVEN.set(outer);
    }
  }
}
