package dev.phaxkit.core;

/** How a command ended. The numbers are part of the contract. */
public enum ExitCode {
  OK(0),
  FAILURE(1),
  BAD_INPUT(2),
  GIT_STATE(3),
  GATE(4),
  AGENT(5),
  LOCKED(7),
  RATE_LIMIT(8),
  NO_CHANGE(9),
  PREFLIGHT(11),
  PLAN_STATUS(12),
  INTERACTIVE(13),
  INTERRUPTED(130);

  private final int number;

  ExitCode(int number) {
    this.number = number;
  }

  public int number() {
    return number;
  }
}
