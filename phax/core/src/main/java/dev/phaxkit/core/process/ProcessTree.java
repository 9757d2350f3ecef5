package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** End processes together with their descendants. */
public final class ProcessTree {
  private static final long GRACE_NANOS = 2_000_000_000L;
  private static final long REAP_NANOS = 500_000_000L;
  private static final long POLL_NANOS = 10_000_000L;

  private ProcessTree() {}

  /** Send TERM, and KILL to whatever is left 2 s later. */
  public static void stop(Collection<ProcessHandle> roots) {
    Set<ProcessHandle> asked = withDescendants(roots);
    asked.forEach(ProcessHandle::destroy);
    awaitEnd(asked, GRACE_NANOS);
    Set<ProcessHandle> stubborn = withDescendants(asked);
    stubborn.forEach(ProcessHandle::destroyForcibly);
    awaitEnd(stubborn, REAP_NANOS);
  }

  /** Unlike isAlive, this is false for a zombie, which a container's init may never reap. */
  public static boolean isRunning(ProcessHandle process) {
    try {
      String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
      return process.isAlive() && !stat.startsWith(") Z", stat.lastIndexOf(')'));
    } catch (IOException goneOrNotLinux) {
      return process.isAlive();
    }
  }

  // Listed before any signal, since a dead parent has no descendants. Parents come first, so that
  // a shell does not move on to its next command when its child dies.
  private static Set<ProcessHandle> withDescendants(Collection<ProcessHandle> roots) {
    Set<ProcessHandle> tree = new LinkedHashSet<>();
    for (ProcessHandle root : roots) {
      if (root.isAlive() && tree.add(root)) {
        root.descendants().forEach(tree::add);
      }
    }
    return tree;
  }

  private static void awaitEnd(Set<ProcessHandle> processes, long nanos) {
    long start = System.nanoTime();
    while (processes.stream().anyMatch(ProcessTree::isAwaited)
        && System.nanoTime() - start < nanos) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  // Also wait for a zombie that is this JVM's own child. The JVM is about to reap it, and exiting
  // first would leave it behind.
  private static boolean isAwaited(ProcessHandle process) {
    return isRunning(process)
        || (process.isAlive() && process.parent().equals(Optional.of(ProcessHandle.current())));
  }
}
