package dev.phaxkit.core.config;

import java.util.Map;

/**
 * A hook as one config layer declares it.
 *
 * @param settings the keys that stand beside its command, with their values
 */
public record Declaration(Command command, Map<String, String> settings, String layer) {}
