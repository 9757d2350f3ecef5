package dev.phaxkit.schemas.orient;

import static java.util.Objects.requireNonNull;

/**
 * The heading of a rule or note.
 *
 * @param id what {@code phax orient <id>} takes
 * @param title one line
 * @param severity how much it matters
 * @param trigger free text on when it applies
 */
public record OrientRow(String id, String title, Severity severity, String trigger) {
  public OrientRow {
    requireNonNull(id, "id");
    requireNonNull(title, "title");
    requireNonNull(severity, "severity");
    requireNonNull(trigger, "trigger");
  }

  /** Add the text that expanding this row gives. */
  public OrientNote withBody(String body) {
    return new OrientNote(this, body);
  }
}
