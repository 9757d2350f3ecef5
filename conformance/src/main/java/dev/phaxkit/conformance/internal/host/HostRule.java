package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.Level;

/**
 * Something that a phax must do.
 *
 * @param exclusion why no case can test it, or empty
 */
public record HostRule(String id, Level level, String statement, String exclusion) {}
