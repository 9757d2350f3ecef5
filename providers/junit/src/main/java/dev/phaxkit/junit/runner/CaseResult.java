package dev.phaxkit.junit.runner;

/**
 * One {@code <testcase>} of a report. An attribute that the runner did not write is empty.
 *
 * @param suite the name of the {@code <testsuite>} around it
 * @param detail the message of its failure or skip
 */
public record CaseResult(
    String file, String suite, String className, String name, Status status, String detail) {
  /** How a case ended. An error counts as a failure. */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED
  }

  /** Return what tells this case from others, in another run of the same tests too. */
  public String key() {
    return className + "\n" + name;
  }
}
