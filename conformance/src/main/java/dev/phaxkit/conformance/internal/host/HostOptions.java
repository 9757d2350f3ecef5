package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which phax to test, and on what.
 *
 * @param command the executable and any arguments that precede a case's own
 * @param directory where a relative path in the command starts
 * @param quick whether to skip the cases that wait for a whole time limit
 * @param dialect the phax that the command claims to be. Cases for features that it lacks are left
 *     out.
 * @param cases a folder of fixtures to run instead of the packaged ones, or null
 */
public record HostOptions(
    List<String> command,
    Path directory,
    Level level,
    boolean quick,
    Dialect dialect,
    @Nullable Path cases) {}
