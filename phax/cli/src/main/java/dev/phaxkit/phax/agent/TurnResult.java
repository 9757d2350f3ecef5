package dev.phaxkit.phax.agent;

import dev.phaxkit.core.Durations;
import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a turn ended.
 *
 * @param text the agent's last message or, if it did not finish, the reason
 * @param session the session that a later turn can resume, if the agent named one
 */
public record TurnResult(Status status, String text, @Nullable String session, Facts facts) {
  /** Whether the agent finished its turn. */
  public enum Status {
    DONE,
    FAILED,
    RATE_LIMITED,
    /** It has spent what its turn was allowed. */
    OUT_OF_MONEY,
    /** The agent no longer has the session. The next turn must start one, with the full prompt. */
    CONVERSATION_LOST
  }

  /**
   * What else the agent reported. A turn in which something was denied still succeeds.
   *
   * @param deniedWrites the files that its own permissions kept it from writing. A path inside the
   *     turn's directory is relative to it.
   * @param sessionUsage what its whole session has used so far
   * @param limitResets when a rate limit that it met ends
   */
  public record Facts(
      List<String> deniedWrites,
      List<String> deniedCommands,
      Usage sessionUsage,
      Optional<Instant> limitResets) {
    static Facts of(Usage sessionUsage) {
      return new Facts(List.of(), List.of(), sessionUsage, Optional.empty());
    }
  }

  /** Return the last message, or end the command with the reason and its exit code. */
  public String orFail(Turn turn) {
    String what =
        switch (status) {
          case DONE -> null;
          case FAILED, OUT_OF_MONEY -> " failed: ";
          case RATE_LIMITED -> " hit a rate limit: ";
          case CONVERSATION_LOST -> " has lost the conversation: ";
        };
    if (what == null) {
      return text;
    }
    List<String> details = new ArrayList<>();
    facts.limitResets.ifPresent(time -> details.add("It resets " + when(time) + "."));
    details.add("Its output is in " + turn.folder());
    throw new PhaxException(
        status == Status.RATE_LIMITED ? ExitCode.RATE_LIMIT : ExitCode.AGENT,
        Agent.kindOf(turn.model()).executable() + what + Text.clip(Text.oneLine(text), 2000),
        details);
  }

  /** Write a moment for a person, as in "at 2030-01-31 14:05 UTC, in 2h 3m". */
  public static String when(Instant time) {
    Duration wait = Duration.between(Instant.now(), time);
    return "at "
        + DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm z", Locale.ROOT)
            .format(time.atZone(ZoneId.systemDefault()))
        + (wait.isNegative() ? "" : ", in " + Durations.text(wait));
  }
}
