package dev.phaxkit.benchmark;

/** Pair some work with the baseline that it is divided by. */
record Row(String name, String description, Job work, Job baseline, double target, int runs) {
  /**
   * Name a command and the folder that it runs in.
   *
   * @param proof text that its output must hold, so that a quick failure is never timed
   * @param mustExitZero false for a program whose exit code counts its findings
   */
  record Job(String folder, String command, String proof, boolean mustExitZero) {
    Job(String folder, String command, String proof) {
      this(folder, command, proof, true);
    }
  }
}
