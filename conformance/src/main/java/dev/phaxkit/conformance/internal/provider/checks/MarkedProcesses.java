package dev.phaxkit.conformance.internal.provider.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.phaxkit.phax.process.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Find processes by a variable that they inherited, since an orphan has no parent to find it by.
 */
final class MarkedProcesses {
  private static final Path PROC = Path.of("/proc");
  private static final Duration TIME_TO_EXIT = Duration.ofMillis(300);

  private MarkedProcesses() {}

  /** Stop them and return their command lines, or nothing if this system cannot show them. */
  static Optional<List<String>> stop(String variable) {
    if (!Files.exists(PROC.resolve("self/environ"))) {
      return Optional.empty();
    }
    List<ProcessHandle> marked = find(variable);
    if (!marked.isEmpty()) {
      LockSupport.parkNanos(TIME_TO_EXIT.toNanos());
      marked = find(variable);
    }
    List<String> commands =
        marked.stream()
            .map(process -> process.info().commandLine().orElse("process " + process.pid()))
            .toList();
    ProcessTree.stop(marked);
    return Optional.of(commands);
  }

  private static List<ProcessHandle> find(String variable) {
    return ProcessHandle.allProcesses().filter(process -> has(process, variable)).toList();
  }

  private static boolean has(ProcessHandle process, String variable) {
    try {
      return Files.readString(PROC.resolve(process.pid() + "/environ"), ISO_8859_1)
          .contains(variable);
    } catch (IOException goneOrAnotherUsers) {
      return false;
    }
  }
}
