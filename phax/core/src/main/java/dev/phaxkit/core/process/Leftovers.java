package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Find the processes that a command left running. An orphan has no parent to find it by, so the
 * command is given a variable of its own, which its descendants inherit. Those that are seen while
 * it runs are remembered too, in case one clears its environment.
 */
public final class Leftovers {
  private static final Path PROC = Path.of("/proc");

  private final String variable;
  private final Set<ProcessHandle> seen = new HashSet<>();

  /** Make a finder for a key that no other command on this machine is given. */
  public Leftovers(String key) {
    variable =
        "PHAX_MARK_" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString().replace("-", "");
  }

  public void mark(Map<String, String> environment) {
    environment.put(variable, "1");
  }

  /** Remember the descendants that a running command has now. */
  public void note(ProcessHandle command) {
    seen.removeIf(process -> !process.isAlive());
    command.descendants().forEach(seen::add);
  }

  public List<ProcessHandle> find() {
    Set<ProcessHandle> found = new LinkedHashSet<>(seen);
    found.addAll(Files.exists(PROC.resolve("self/environ")) ? markedInProc() : markedInPs());
    // This process has the mark too if it was started from a terminal that the command opened.
    for (ProcessHandle own = ProcessHandle.current();
        own != null && !found.isEmpty();
        own = own.parent().orElse(null)) {
      found.remove(own);
    }
    return found.stream().filter(ProcessTree::isRunning).toList();
  }

  /** End them all, and return the command line of each. */
  public List<String> end() {
    List<ProcessHandle> found = find();
    List<String> commands = found.stream().map(Leftovers::describe).toList();
    ProcessTree.stop(found);
    return commands;
  }

  public static String describe(ProcessHandle process) {
    return process.info().commandLine().orElse("process " + process.pid());
  }

  private List<ProcessHandle> markedInProc() {
    List<ProcessHandle> marked = new ArrayList<>();
    for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
      try {
        if (Files.readString(PROC.resolve(process.pid() + "/environ"), ISO_8859_1)
            .contains(variable + "=1\0")) {
          marked.add(process);
        }
      } catch (IOException ignored) {
        // It has ended, or is another user's.
      }
    }
    return marked;
  }

  // On macOS, -E adds each process's environment to its command line.
  private List<ProcessHandle> markedInPs() {
    return Launch.of(List.of("/bin/ps", "-xEww", "-o", "pid=,command="), Path.of("/"))
        .run()
        .stdoutText()
        .lines()
        .filter(line -> line.contains(" " + variable + "=1") && line.strip().matches("\\d+ .*"))
        .flatMap(line -> ProcessHandle.of(Long.parseLong(line.strip().split(" ", 2)[0])).stream())
        .toList();
  }
}
