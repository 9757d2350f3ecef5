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
 * @param planned whether it may hold no source yet
 * @param mayUse empty if it may use any part, which is not the same as an empty list
 * @param mayNotImport libraries or packages that it may not use, nor anything below them
 */
public record PartRules(
    String id,
    int line,
    Optional<String> description,
    List<String> globs,
    boolean planned,
    Optional<Set<String>> mayUse,
    List<String> mayNotImport,
    List<String> notes,
    List<Requirement> mustContain) {

  /** A glob that must match a file once the part is finished, and the line that asks for it. */
  public record Requirement(Glob glob, int line) {}

  /** Return the rules of a part that the file does not mention. */
  public static PartRules none(String id) {
    return new PartRules(
        id,
        1,
        Optional.empty(),
        List.of(),
        false,
        Optional.empty(),
        List.of(),
        List.of(),
        List.of());
  }

  public PartRules withGlobs(List<String> patterns) {
    return new PartRules(
        id, line, description, patterns, planned, mayUse, mayNotImport, notes, mustContain);
  }

  public PartRules withPlanned(boolean isPlanned) {
    return new PartRules(
        id, line, description, globs, isPlanned, mayUse, mayNotImport, notes, mustContain);
  }

  public PartRules withMayUse(Set<String> ids) {
    return new PartRules(
        id, line, description, globs, planned, Optional.of(ids), mayNotImport, notes, mustContain);
  }

  public PartRules withMayNotImport(List<String> names) {
    return new PartRules(id, line, description, globs, planned, mayUse, names, notes, mustContain);
  }

  /** Tell whether it has a rule that only sources can break. */
  public boolean limitsImports() {
    return mayUse.isPresent() || !mayNotImport.isEmpty();
  }

  public boolean lists(String other) {
    return mayUse.isPresent() && mayUse.get().contains(other);
  }

  public boolean forbids(String other) {
    return mayUse.isPresent() && !lists(other);
  }
}
