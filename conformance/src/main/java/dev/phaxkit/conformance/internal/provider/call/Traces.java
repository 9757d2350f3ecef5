package dev.phaxkit.conformance.internal.provider.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What one provider's calls have left behind: changed files, and processes that still run. */
public final class Traces {
  /**
   * The files that changed during a call.
   *
   * @param requests the request or, if several were sent at once, all of them
   */
  public record Write(List<Request> requests, List<String> changes) {}

  private final MarkedProcesses processes = new MarkedProcesses();
  private final List<Write> writes = new ArrayList<>();

  public List<Write> writes() {
    return List.copyOf(writes);
  }

  /** Stop the processes that calls left. Return their command lines, if this system shows them. */
  public Optional<List<String>> stopLeftovers() {
    return processes.stop();
  }

  void mark(Map<String, String> environment) {
    processes.mark(environment);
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
    processes.noteLeftovers();
    return result;
  }
}
