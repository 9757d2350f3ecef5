package dev.phaxkit.layers.model;

import dev.phaxkit.layers.language.Link;
import java.util.List;

/**
 * One place where a part uses something.
 *
 * @param to the part that is used, or the entry of {@code mayNotImport} that the name falls under
 * @param target the file that holds what is used, or nothing if that is a library's
 */
public record Use(String from, String to, String file, Link link, String target) {
  public int line() {
    return link.line();
  }

  public String name() {
    return link.name();
  }

  public List<String> edge() {
    return List.of(from, to);
  }
}
