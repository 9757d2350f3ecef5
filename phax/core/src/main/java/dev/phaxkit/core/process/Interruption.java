package dev.phaxkit.core.process;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Let some work tidy up after SIGINT, SIGTERM or SIGHUP. The signal stops the running children, and
 * the work then gets {@link Signalled} once, so that its {@code finally} blocks run as after any
 * failure.
 */
public final class Interruption {
  /** Thrown in the work that a signal has ended. */
  public static final class Signalled extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static final Duration TIME_TO_TIDY_UP = Duration.ofSeconds(20);
  private static final Duration TIME_FOR_A_SIGNAL = Duration.ofMillis(100);
  private static final AtomicBoolean PENDING = new AtomicBoolean();
  private static volatile @Nullable Thread worker;

  private static boolean handled;

  private Interruption() {}

  /** From now on, a signal waits for this thread to tidy up and exit. */
  public static void waitForThisThread() {
    worker = Thread.currentThread();
  }

  /**
   * Handle a signal. This returns once the JVM should be halted, unless the work halts it first.
   * Each shutdown hook that halts the JVM or ends its children calls this first.
   */
  public static synchronized void handle() {
    Thread waitedFor = worker;
    if (waitedFor != null && !handled) {
      handled = true;
      Children.stopRunning(() -> PENDING.set(true));
      try {
        waitedFor.join(TIME_TO_TIDY_UP.toMillis());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Throw if a signal has come. */
  public static void check() {
    if (Thread.currentThread().equals(worker) && PENDING.getAndSet(false)) {
      throw new Signalled();
    }
  }

  /** Wait, unless a signal comes first. */
  public static void sleep(Duration duration) {
    Instant end = Instant.now().plus(duration);
    while (Instant.now().isBefore(end)) {
      check();
      LockSupport.parkNanos(shorter(duration, Duration.ofMillis(20)).toNanos());
    }
    check();
  }

  /**
   * Wait for a signal that may be on its way. Ctrl-C reaches a child too, which may exit 0 on it
   * before this JVM has noticed.
   *
   * @param work how long the children ran. The wait is at most a tenth of that, so that work which
   *     ends before a person could react stays quick
   */
  public static void letASignalArriveAfter(Duration work) {
    sleep(shorter(work.dividedBy(10), TIME_FOR_A_SIGNAL));
  }

  // Ctrl-C reaches the child too, which may die of it before this JVM has noticed the signal.
  static void checkAfter(Process child) {
    if (worker != null && !child.isAlive() && child.exitValue() > 128) {
      sleep(TIME_FOR_A_SIGNAL);
    }
    check();
  }

  private static Duration shorter(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }
}
