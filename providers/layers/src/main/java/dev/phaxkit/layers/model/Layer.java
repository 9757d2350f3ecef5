package dev.phaxkit.layers.model;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.Words;
import java.util.List;
import java.util.Optional;

/** A part, with what the rules say of it. */
public final class Layer {
  private final PartRules rules;
  private final Optional<FoundPart> found;

  /**
   * @param found the part that the layout has under this id
   */
  Layer(PartRules rules, Optional<FoundPart> found) {
    this.rules = rules;
    this.found = found;
  }

  public String id() {
    return rules.id();
  }

  public PartRules rules() {
    return rules;
  }

  public Optional<FoundPart> found() {
    return found;
  }

  public List<String> globs() {
    return rules.globs().isEmpty() && found.isPresent() ? found.get().globs() : rules.globs();
  }

  /** State the {@code mayUse} rule, if the part has one. */
  public Optional<String> useRule() {
    return rules
        .mayUse()
        .map(
            ids ->
                id()
                    + (ids.isEmpty()
                        ? " may use no other part"
                        : " may use only " + String.join(", ", ids)));
  }

  /** State the {@code mayNotImport} rule, if the part has one. */
  public Optional<String> importRule() {
    return rules.mayNotImport().isEmpty()
        ? Optional.empty()
        : Optional.of(id() + " may not import " + String.join(", ", rules.mayNotImport()));
  }

  /** State the {@code mustContain} rule, if the part has one. */
  public Optional<String> contentRule() {
    if (rules.mustContain().isEmpty()) {
      return Optional.empty();
    }
    List<String> globs = rules.mustContain().stream().map(each -> each.glob().toString()).toList();
    return Optional.of(id() + " is finished once it contains " + Words.codes(globs, globs.size()));
  }
}
