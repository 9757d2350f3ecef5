package dev.phaxkit.layers.rules;

import java.util.List;
import java.util.Optional;

/**
 * What the rules file says.
 *
 * @param version 0 if there is no rules file
 * @param schema its {@code $schema}, which only editors use
 * @param tolerateExisting whether a breach that the gate's base already had is let through
 * @param languages the ids of the only languages to read, or none if all are read
 * @param parts the entries, in the file's order
 */
public record LayerRules(
    int version,
    Optional<String> schema,
    boolean tolerateExisting,
    List<String> languages,
    List<PartRules> parts) {
  static final LayerRules NONE = new LayerRules(0, Optional.empty(), false, List.of(), List.of());

  public boolean exist() {
    return version > 0;
  }

  public boolean isVersionOne() {
    return version == 1;
  }

  public LayerRules withParts(List<PartRules> entries) {
    return new LayerRules(version, schema, tolerateExisting, languages, entries);
  }

  public LayerRules withLanguages(List<String> ids) {
    return new LayerRules(version, schema, tolerateExisting, ids, parts);
  }

  public LayerRules asCurrentVersion() {
    return new LayerRules(RulesFile.VERSION, schema, tolerateExisting, languages, parts);
  }
}
