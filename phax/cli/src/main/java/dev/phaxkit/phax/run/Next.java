package dev.phaxkit.phax.run;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.phax.store.PhaseStep;
import org.jspecify.annotations.Nullable;

/**
 * What a step returns.
 *
 * @param step the step that follows
 * @param stop why the run must stop before that step, if it must. A resume then begins there.
 */
record Next(PhaseStep step, @Nullable PhaxException stop) {
  static Next is(PhaseStep step) {
    return new Next(step, null);
  }

  static Next stopBefore(PhaseStep step, PhaxException reason) {
    return new Next(step, reason);
  }
}
