package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.conformance.internal.cases.Verdict;

/** Ends a check early, with its verdict. */
public final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Verdict verdict;

  public Halt(Verdict verdict) {
    super(verdict.message(), null, false, false);
    this.verdict = verdict;
  }

  public static Halt skip(String reason) {
    return new Halt(Verdict.skipped(reason));
  }

  public Verdict verdict() {
    return verdict;
  }
}
