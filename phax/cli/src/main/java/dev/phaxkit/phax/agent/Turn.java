package dev.phaxkit.phax.agent;

import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.process.Leftovers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One prompt for an agent.
 *
 * @param directory where the agent works
 * @param session the session to go on with, or null to start one
 * @param folder an empty folder outside that directory, for the prompt and all the agent prints
 * @param leftovers finds what the agent leaves running, which is ended after the turn
 * @param variables added to the agent's environment
 */
public record Turn(
    String model,
    Effort effort,
    Access access,
    Path directory,
    @Nullable String session,
    String prompt,
    Path folder,
    Path stateRoot,
    Leftovers leftovers,
    Map<String, String> variables,
    Limits limits) {
  /**
   * What bounds a turn.
   *
   * @param idle how long the agent may print nothing
   * @param dollars what it may spend, if there is a limit
   */
  public record Limits(Duration idle, OptionalDouble dollars) {
    public static final Limits DEFAULT = new Limits(Duration.ofMinutes(30), OptionalDouble.empty());
  }
}
