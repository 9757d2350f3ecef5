package dev.phaxkit.sarif.log;

/** The bytes are not a whole SARIF log. The message is a predicate, such as "is cut off". */
public final class UnreadableLogException extends Exception {
  private static final long serialVersionUID = 1L;

  UnreadableLogException(String predicate) {
    super(predicate);
  }
}
