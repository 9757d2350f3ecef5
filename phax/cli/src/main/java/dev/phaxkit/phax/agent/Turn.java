package dev.phaxkit.phax.agent;

import dev.phaxkit.core.config.Effort;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One prompt for an agent.
 *
 * @param directory where the agent works
 * @param session the session to go on with, or null to start one
 * @param folder an empty folder outside that directory, for the prompt and all the agent prints
 */
public record Turn(
    String model,
    Effort effort,
    Access access,
    Path directory,
    @Nullable String session,
    String prompt,
    Path folder,
    Path stateRoot) {}
