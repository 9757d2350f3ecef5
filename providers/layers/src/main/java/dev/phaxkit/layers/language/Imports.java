package dev.phaxkit.layers.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scanner finds in a file of a language in which every use is an import.
 *
 * @param computedLine the line of the first import of a name that is no plain string, or else 0
 * @param problem the first thing that kept the file from being read as its author meant
 */
public record Imports(List<Import> all, int computedLine, @Nullable String problem) {
  /**
   * One import.
   *
   * @param module what it names, as written
   * @param member in Python, the name that is taken from the module; otherwise empty
   */
  public record Import(String module, String member, int line) {}
}
