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
    SarifLevel level,
    String message,
    String helpUri,
    SarifLocation place,
    List<SarifLocation> related) {
  /** What the linter is saying. */
  public enum Kind {
    /** The code breaks a rule. */
    RESULT,
    /** A notification that the linter could not do part of its job. */
    FAILURE,
    /** Any other notification. */
    REMARK
  }
}
