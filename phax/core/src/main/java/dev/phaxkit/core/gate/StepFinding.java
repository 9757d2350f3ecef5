package dev.phaxkit.core.gate;

import java.util.Optional;

/** A finding as the gate passes it on, whichever kind of document it came in. */
public interface StepFinding {
  /** Return the id by which the next attempt recognises it, if its format has ids. */
  Optional<String> id();

  /** Write it as a list item for an agent, with a mark such as "still failing" or an empty one. */
  String text(String mark);

  /** Write it for {@code phax gate --json}, in the format that the step used. */
  Object json();
}
