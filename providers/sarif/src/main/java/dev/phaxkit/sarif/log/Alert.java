package dev.phaxkit.sarif.log;

import java.util.List;

/**
 * A live result or a notification, with its references to the rest of the log resolved.
 *
 * @param helpUri the rule's page, or empty
 */
public record Alert(
    Kind kind,
    String rule,
    AlertLevel level,
    String message,
    String helpUri,
    AlertPlace place,
    List<AlertPlace> related) {
  /** What the linter is saying. */
  public enum Kind {
    /** The code breaks a rule. */
    RESULT,
    /** A result that says that the linter could not check some code. */
    UNCHECKED,
    /** A notification that the linter could not do part of its job. */
    FAILURE,
    /** Any other notification. */
    REMARK
  }

  static Alert result(String rule, AlertLevel level, String message, AlertPlace place) {
    return new Alert(Kind.RESULT, rule, level, message, "", place, List.of());
  }

  Alert with(String newMessage, List<AlertPlace> newRelated) {
    return new Alert(kind, rule, level, newMessage, helpUri, place, newRelated);
  }
}
