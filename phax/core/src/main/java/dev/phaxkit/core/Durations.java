package dev.phaxkit.core;

import java.time.Duration;

/** Lengths of time, as a person reads them. */
public final class Durations {
  private Durations() {}

  /** Write the two largest units, as in "45s", "3m 12s" and "2h". */
  public static String text(Duration time) {
    if (time.toMinutes() == 0) {
      return time.toSeconds() + "s";
    }
    return time.toHours() == 0
        ? time.toMinutes()
            + "m"
            + (time.toSecondsPart() == 0 ? "" : " " + time.toSecondsPart() + "s")
        : time.toHours()
            + "h"
            + (time.toMinutesPart() == 0 ? "" : " " + time.toMinutesPart() + "m");
  }
}
