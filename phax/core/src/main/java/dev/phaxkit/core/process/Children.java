package dev.phaxkit.core.process;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The processes being waited for, which end with this JVM on SIGINT or SIGTERM. */
public final class Children {
  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

  // Starting a process takes the read lock and stopAll takes the write lock, so no process can
  // start unnoticed during the shutdown.
  private static final ReadWriteLock STARTS = new ReentrantReadWriteLock();
  private static volatile @Nullable Thread stopper;

  private static volatile Consumer<ProcessHandle> watcher = process -> {};

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Children::onShutdown, "phax-children"));
    } catch (IllegalStateException alreadyShuttingDown) {
      // A signal came before the first process was started, so there is none to stop.
      stopAll();
    }
  }

  private Children() {}

  /**
   * Stop them all. After this, any other thread that starts a process, or sees one end, blocks
   * until the JVM exits.
   */
  public static void stopAll() {
    stopRunning(() -> stopper = Thread.currentThread());
  }

  /** Stop those that are running, after doing something at a moment when none is starting. */
  static synchronized void stopRunning(Runnable first) {
    List<ProcessHandle> running;
    STARTS.writeLock().lock();
    try {
      first.run();
      running = RUNNING.stream().map(Process::toHandle).toList();
    } finally {
      STARTS.writeLock().unlock();
    }
    if (!running.isEmpty()) {
      ProcessTree.stop(running);
    }
  }

  /** Tell one listener of every process that starts, before that process is sent its input. */
  public static void watch(Consumer<ProcessHandle> listener) {
    watcher = listener;
  }

  private static void onShutdown() {
    Interruption.handle();
    stopAll();
  }

  static void announce(Process process) {
    watcher.accept(process.toHandle());
  }

  static Process start(ProcessBuilder builder) throws IOException {
    STARTS.readLock().lock();
    try {
      Interruption.check();
      if (stopper == null) {
        Process process = builder.start();
        RUNNING.add(process);
        return process;
      }
    } finally {
      STARTS.readLock().unlock();
    }
    awaitExitIfStopping();
    throw new IOException("shutting down");
  }

  static void release(Process process) {
    if (process.isAlive()) {
      ProcessTree.stop(List.of(process.toHandle()));
    }
    RUNNING.remove(process);
    awaitExitIfStopping();
    Interruption.checkAfter(process);
  }

  // A child that we killed has not failed, so its caller must neither report it nor act on it.
  private static void awaitExitIfStopping() {
    while (stopper != null && !Thread.currentThread().equals(stopper)) {
      LockSupport.park();
    }
  }
}
