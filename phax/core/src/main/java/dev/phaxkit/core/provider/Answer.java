package dev.phaxkit.core.provider;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.util.Optional;
import java.util.function.Function;

/** A provider's answer, or the reason why there is none. */
public sealed interface Answer<T> {
  record Given<T>(T value) implements Answer<T> {}

  /** No usable answer. The reason is one line, and starts with what the provider is called. */
  record Failed<T>(String reason) implements Answer<T> {}

  /** Transform the value, and keep a failure as it is. */
  default <U> Answer<U> map(Function<T, U> transform) {
    return this instanceof Failed<T> failed
        ? new Failed<>(failed.reason())
        : new Given<>(transform.apply(orFail()));
  }

  default Optional<String> failure() {
    return this instanceof Failed<T> failed ? Optional.of(failed.reason()) : Optional.empty();
  }

  /** Return the value, or end the command with the reason and exit code 1. */
  default T orFail() {
    if (this instanceof Given<T> given) {
      return given.value();
    }
    throw new PhaxException(ExitCode.FAILURE, ((Failed<T>) this).reason());
  }
}
