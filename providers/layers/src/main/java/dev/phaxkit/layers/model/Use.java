package dev.phaxkit.layers.model;

/**
 * One place where a part uses another.
 *
 * @param name the type that is used, or the package of a wildcard import, as {@code a.b.*}
 */
public record Use(String from, String to, String file, int line, String name) {}
