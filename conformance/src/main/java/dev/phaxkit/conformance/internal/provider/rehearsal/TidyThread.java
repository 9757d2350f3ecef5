package dev.phaxkit.conformance.internal.provider.rehearsal;

import dev.phaxkit.core.process.Interruption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Runs work that must tidy up after a signal. The signal waits until the thread that does the work
 * has ended, so it cannot be the caller's thread, which may belong to a build.
 */
final class TidyThread {
  private TidyThread() {}

  static <T> T run(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              () -> {
                Interruption.waitForThisThread();
                return work.get();
              },
              task -> new Thread(task, "phax-rehearsal").start())
          .join();
    } catch (CompletionException e) {
      // The JVM is about to end, and what the signal cut short must not be reported as a verdict.
      while (e.getCause() instanceof Interruption.Signalled) {
        LockSupport.park();
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
