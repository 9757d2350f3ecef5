package dev.phaxkit.layers.model;

import java.util.List;

/**
 * One place where a part uses something.
 *
 * @param to the part that is used, or the prefix in {@code mayNotImport} that the name falls under
 * @param name the qualified name of the top-level type or function
 * @param written the same name or, if a wildcard import brought it in, that import: {@code a.b.*}
 */
public record Use(String from, String to, String file, int line, String name, String written) {
  List<String> edge() {
    return List.of(from, to);
  }
}
