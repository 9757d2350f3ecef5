package dev.phaxkit.core.process;

import java.time.Duration;

/** How a process ended. */
public sealed interface Ending {
  record Exited(int code) implements Ending {}

  record TimedOut(Duration limit) implements Ending {}

  /** It printed more than an answer may hold, and was stopped. */
  record Overflowed() implements Ending {}

  record NotStarted(String reason) implements Ending {}
}
