package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.core.process.Interruption;
import java.util.function.Supplier;

/** What some I/O gave, or how it failed. Each case that needs the value reports the failure. */
final class Observed<T> {
  private boolean wanted;
  private Supplier<T> outcome =
      () -> {
        throw Halt.skip("Not tried: this check is itself running in a rehearsal's worktree.");
      };

  void want() {
    wanted = true;
  }

  boolean isWanted() {
    return wanted;
  }

  /** Do the I/O now, if some case wants it. */
  void observe(Supplier<T> action) {
    try {
      if (wanted) {
        T value = action.get();
        outcome = () -> value;
      }
    } catch (Interruption.Signalled signal) {
      throw signal;
    } catch (RuntimeException | Error failure) {
      outcome =
          () -> {
            throw failure;
          };
    }
  }

  T get() {
    return outcome.get();
  }
}
