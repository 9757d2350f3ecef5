package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.core.process.Leftovers;
import dev.phaxkit.core.process.ProcessTree;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** What one provider's calls have left behind: changed files, and processes that still run. */
public final class Traces {
  /**
   * The files that changed during a call.
   *
   * @param requests the request or, if several were sent at once, all of them
   */
  public record Write(List<Request> requests, List<String> changes) {}

  private static final Duration TIME_TO_EXIT = Duration.ofMillis(300);

  private final Lazy<Leftovers> processes =
      new Lazy<>(() -> new Leftovers(UUID.randomUUID().toString()));
  private final Map<ProcessHandle, String> outlived = new LinkedHashMap<>();
  private final List<Write> writes = new ArrayList<>();

  public List<Write> writes() {
    return List.copyOf(writes);
  }

  /** Stop the processes that calls left, and return their command lines. */
  public List<String> stopLeftovers() {
    ProcessTree.stop(outlived.keySet());
    return List.copyOf(outlived.values());
  }

  void mark(Map<String, String> environment) {
    processes.get().mark(environment);
  }

  <T> T watch(List<Request> requests, CheckedRepository tree, Supplier<T> calls) {
    Snapshot before = tree.lastSnapshot();
    T result = watchProcesses(calls);
    List<String> changes = tree.takeSnapshot().changesSince(before);
    if (!changes.isEmpty()) {
      writes.add(new Write(requests, changes));
    }
    return result;
  }

  <T> T watchProcesses(Supplier<T> calls) {
    T result = calls.get();
    if (!outlived.keySet().containsAll(processes.get().find())) {
      LockSupport.parkNanos(TIME_TO_EXIT.toNanos());
      processes
          .get()
          .find()
          .forEach(process -> outlived.computeIfAbsent(process, Leftovers::describe));
    }
    return result;
  }
}
