package dev.phaxkit.sdk;

/** Decline to answer: the reason goes to stderr and the provider exits 1. */
public final class DeclineException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Decline for a reason, which phax shows on one line. */
  public DeclineException(String reason) {
    super(reason);
    if (reason.isBlank()) {
      throw new IllegalArgumentException("A decline needs a reason");
    }
  }
}
