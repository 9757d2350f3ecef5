package dev.phaxkit.phax.agent;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a turn ended.
 *
 * @param text the agent's last message or, if it did not finish, the reason
 * @param session the session that the agent named, if it named one
 */
public record TurnResult(Status status, String text, @Nullable String session) {
  /** Whether the agent finished its turn. */
  public enum Status {
    DONE,
    FAILED,
    RATE_LIMITED
  }

  /** Return the last message, or end the command with the reason and its exit code. */
  public String orFail(Turn turn) {
    if (status == Status.DONE) {
      return text;
    }
    boolean limited = status == Status.RATE_LIMITED;
    throw new PhaxException(
        limited ? ExitCode.RATE_LIMIT : ExitCode.AGENT,
        Agent.kindOf(turn.model()).executable()
            + (limited ? " hit a rate limit: " : " failed: ")
            + Text.clip(Text.oneLine(text), 2000),
        List.of("Its output is in " + turn.folder()));
  }
}
