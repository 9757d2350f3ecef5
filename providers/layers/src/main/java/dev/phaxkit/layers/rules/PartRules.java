package dev.phaxkit.layers.rules;

import dev.phaxkit.schemas.Glob;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the rules file says of one part.
 *
 * @param line where its entry starts
 * @param globs empty if the part keeps the files that it was found with
 * @param mayUse empty if it may use any part, which is not the same as an empty list
 * @param mayNotImport qualified names that it may not use, nor anything below them
 */
public record PartRules(
    String id,
    int line,
    Optional<String> description,
    List<String> globs,
    Optional<Set<String>> mayUse,
    List<String> mayNotImport,
    List<String> notes,
    List<Requirement> mustContain) {

  /** A glob that must match a file once the part is finished, and the line that asks for it. */
  public record Requirement(Glob glob, int line) {}

  /** Return the rules of a part that the file does not mention. */
  public static PartRules none(String id) {
    return new PartRules(
        id, 1, Optional.empty(), List.of(), Optional.empty(), List.of(), List.of(), List.of());
  }

  public boolean lists(String other) {
    return mayUse.filter(ids -> ids.contains(other)).isPresent();
  }

  public boolean forbids(String other) {
    return mayUse.isPresent() && !lists(other);
  }
}
