package dev.phaxkit.schemas.orient;

import static java.util.Objects.requireNonNull;

/**
 * A row with its full text.
 *
 * @param row the same heading that the index lists
 * @param body what {@code phax orient <id>} prints
 */
public record OrientNote(OrientRow row, String body) {
  public OrientNote {
    requireNonNull(row, "row");
    requireNonNull(body, "body");
  }
}
