package dev.phaxkit.sdk;

/**
 * Thrown by a handler that cannot answer, for a reason that a person has to put right.
 *
 * <p>The reason goes to stderr and the provider exits 1. From a gate-report or acceptance handler
 * it instead exits 0 with a {@code refused} report, which stops a run without spending a fix turn.
 */
public final class DeclineException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String remedy;

  /** Decline for a reason, which phax shows on one line. */
  public DeclineException(String reason) {
    this(reason, "Put right what the reason describes, then run the gate again.");
  }

  /** Decline for a reason, and give the remedy that a {@code refused} report shows. */
  public DeclineException(String reason, String remedy) {
    super(reason);
    if (reason.isBlank() || remedy.isBlank()) {
      throw new IllegalArgumentException(
          "A decline needs a " + (reason.isBlank() ? "reason" : "remedy"));
    }
    this.remedy = remedy;
  }

  String remedy() {
    return remedy;
  }
}
