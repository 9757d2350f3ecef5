package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.Lazy;
import java.util.function.Supplier;

/** Like {@link Lazy}, but a failure is remembered too, so that a costly step is never retried. */
final class Once<T> implements Supplier<T> {
  private final Lazy<Supplier<T>> outcome;

  Once(Supplier<T> source) {
    outcome = new Lazy<>(() -> attempt(source));
  }

  @Override
  public T get() {
    return outcome.get().get();
  }

  private static <T> Supplier<T> attempt(Supplier<T> source) {
    try {
      T value = source.get();
      return () -> value;
    } catch (RuntimeException e) {
      return () -> {
        throw e;
      };
    }
  }
}
