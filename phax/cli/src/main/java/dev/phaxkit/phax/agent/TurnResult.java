package dev.phaxkit.phax.agent;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a turn ended.
 *
 * @param text the agent's last message or, if it did not finish, the reason
 * @param session the session that a later turn can resume, if the agent named one
 * @param deniedWrites the files that the agent tried to write and its own permissions refused. A
 *     path inside the turn's directory is relative to it. A turn with such files still succeeds.
 */
public record TurnResult(
    Status status, String text, @Nullable String session, List<String> deniedWrites) {
  /** Whether the agent finished its turn. */
  public enum Status {
    DONE,
    FAILED,
    RATE_LIMITED,
    /** The agent no longer has the session. The next turn must start one, with the full prompt. */
    CONVERSATION_LOST
  }

  public TurnResult {
    deniedWrites = List.copyOf(deniedWrites);
  }

  /** Return the last message, or end the command with the reason and its exit code. */
  public String orFail(Turn turn) {
    String what =
        switch (status) {
          case DONE -> null;
          case FAILED -> " failed: ";
          case RATE_LIMITED -> " hit a rate limit: ";
          case CONVERSATION_LOST -> " has lost the conversation: ";
        };
    if (what == null) {
      return text;
    }
    throw new PhaxException(
        status == Status.RATE_LIMITED ? ExitCode.RATE_LIMIT : ExitCode.AGENT,
        Agent.kindOf(turn.model()).executable() + what + Text.clip(Text.oneLine(text), 2000),
        List.of("Its output is in " + turn.folder()));
  }
}
