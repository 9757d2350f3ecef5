package dev.phaxkit.conformance.internal.provider.call;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.core.process.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * Finds the processes that a provider left running. An orphan has no parent to find it by, so each
 * call gets a variable with a random value, which its descendants inherit.
 */
final class MarkedProcesses {
  private static final String VARIABLE = "PHAX_CONFORMANCE_PROBE";
  private static final Path PROC = Path.of("/proc");
  private static final Duration TIME_TO_EXIT = Duration.ofMillis(300);

  private final Lazy<String> token = new Lazy<>(() -> UUID.randomUUID().toString());
  private final Map<ProcessHandle, String> leftovers = new LinkedHashMap<>();

  void mark(Map<String, String> environment) {
    environment.put(VARIABLE, token.get());
  }

  /** Note the marked processes that outlive a call that has just ended. */
  void noteLeftovers() {
    if (!canSeeEnvironments() || findNew().isEmpty()) {
      return;
    }
    LockSupport.parkNanos(TIME_TO_EXIT.toNanos());
    for (ProcessHandle process : findNew()) {
      leftovers.put(process, process.info().commandLine().orElse("process " + process.pid()));
    }
  }

  Optional<List<String>> stop() {
    ProcessTree.stop(leftovers.keySet());
    return canSeeEnvironments() ? Optional.of(List.copyOf(leftovers.values())) : Optional.empty();
  }

  private static boolean canSeeEnvironments() {
    return Files.exists(PROC.resolve("self/environ"));
  }

  private List<ProcessHandle> findNew() {
    return ProcessHandle.allProcesses()
        .filter(process -> !leftovers.containsKey(process) && isMarked(process))
        .toList();
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      return Files.readString(PROC.resolve(process.pid() + "/environ"), ISO_8859_1)
          .contains(VARIABLE + "=" + token.get());
    } catch (IOException goneOrAnotherUsers) {
      return false;
    }
  }
}
