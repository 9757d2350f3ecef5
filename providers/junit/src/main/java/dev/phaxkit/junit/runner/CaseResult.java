package dev.phaxkit.junit.runner;

/**
 * One {@code <testcase>} of a report. An attribute that the runner did not write is empty.
 *
 * @param suite the name of the {@code <testsuite>} around it
 * @param type the class of the exception that it failed with
 * @param detail the message of its failure or skip
 * @param trace the whole text of its failure
 */
public record CaseResult(
    String file,
    String suite,
    String className,
    String name,
    Status status,
    String type,
    String detail,
    String trace) {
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

  /**
   * Tell whether this stands for a whole file or class, which failed before its tests could run.
   */
  public boolean isOfAWholeSuite() {
    return name.isBlank()
        || name.equals(file)
        || name.equals(suite)
        // Jest, which names a file, gives every case its own name as its class.
        || (name.equals(className) && file.isEmpty())
        || name.equals("initializationError")
        || detail.startsWith(JunitXml.DID_NOT_LOAD);
  }
}
