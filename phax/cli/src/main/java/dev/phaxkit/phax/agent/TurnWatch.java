package dev.phaxkit.phax.agent;

import dev.phaxkit.core.process.Ending;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Pass on what an agent does while its turn runs, and stop an agent that has gone quiet. */
final class TurnWatch {
  private static final Duration AFTER_THE_RESULT = Duration.ofSeconds(30);

  private final Turn turn;
  private final Adapter adapter;
  private final LongSupplier bytesPrinted;
  private final Agent.Listener listener;
  private long printed;
  private long printedAt = System.nanoTime();
  private long unfinishedAt = printedAt;

  TurnWatch(Turn turn, Adapter adapter, LongSupplier bytesPrinted, Agent.Listener listener) {
    this.turn = turn;
    this.adapter = adapter;
    this.bytesPrinted = bytesPrinted;
    this.listener = listener;
  }

  /** Look at the running agent, and return how its turn ends if it must be stopped. */
  Optional<Ending> look(ProcessHandle process) {
    turn.leftovers().note(process);
    passOnActivities();
    long now = System.nanoTime();
    if (bytesPrinted.getAsLong() != printed) {
      printed = bytesPrinted.getAsLong();
      printedAt = now;
    }
    Duration idleLimit = turn.limits().idle();
    if (!adapter.hasFinished()) {
      unfinishedAt = now;
      return now - printedAt > idleLimit.toNanos()
          ? Optional.of(new Ending.TimedOut(idleLimit))
          : Optional.empty();
    }
    if (now - unfinishedAt <= Math.min(idleLimit.toNanos(), AFTER_THE_RESULT.toNanos())) {
      return Optional.empty();
    }
    listener.warn("the agent gave its result and did not exit, so phax stopped it");
    // Its result alone then decides the turn.
    return Optional.of(new Ending.Exited(0));
  }

  // Here, and not on the thread that reads the agent's output, which a slow terminal would hold up.
  void passOnActivities() {
    for (Activity next = adapter.activities.poll();
        next != null;
        next = adapter.activities.poll()) {
      listener.onActivity(next);
    }
  }
}
