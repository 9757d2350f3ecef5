package dev.phaxkit.conformance.internal;

/** The kit was asked for something that it cannot test. It says nothing about conformance. */
public final class CannotTestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotTestException(String reason) {
    super(reason);
  }
}
