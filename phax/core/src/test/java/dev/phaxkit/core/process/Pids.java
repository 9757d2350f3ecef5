package dev.phaxkit.core.process;

/** Tell whether the processes that a script named are gone. */
final class Pids {
  private Pids() {}

  // A container's first process may never reap an orphan; one that has ended has no command.
  static boolean isRunning(String pid) {
    return ProcessHandle.of(Long.parseLong(pid.strip()))
        .flatMap(process -> process.info().command())
        .isPresent();
  }
}
