package dev.phaxkit.schemas.internal.json;

/** Bytes that are not exactly one JSON value within the limits. */
public final class InvalidJsonException extends Exception {
  private static final long serialVersionUID = 1L;

  /** What was wrong, for callers that offer a fix. */
  public enum Fault {
    EMPTY,
    BOM,
    INVALID_UTF8,
    TEXT_BEFORE,
    TEXT_AFTER,
    TWO_VALUES,
    CUT_OFF,
    REPEATED_KEY,
    TOO_DEEP,
    TOO_LARGE,
    SYNTAX
  }

  private final Fault fault;

  InvalidJsonException(Fault fault, String reason) {
    super(reason);
    this.fault = fault;
  }

  public Fault fault() {
    return fault;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
