package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.architecture.Part;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part, with what the rules say of it. */
public final class Layer {
  private final Part part;
  private final PartRules rules;
  private final List<Selector> selectors;

  /** A glob, with its longest run of plain text: most paths lack that, and need no full match. */
  record Selector(Glob glob, String literal) {
    static Selector of(String glob) {
      String literal =
          Stream.of(glob.split("/?[*?]+/?", -1))
              .max(Comparator.comparingInt(String::length))
              .orElse("");
      return new Selector(Glob.of(glob), literal);
    }

    boolean matches(String path) {
      return path.contains(literal) && glob.matches(path);
    }
  }

  Layer(Part part, PartRules rules) {
    this.part = part;
    this.rules = rules;
    this.selectors = part.globs().stream().map(Selector::of).toList();
  }

  public String id() {
    return part.id();
  }

  public Part part() {
    return part;
  }

  public PartRules rules() {
    return rules;
  }

  List<Selector> selectors() {
    return selectors;
  }

  /** Return the part, leaving out each glob that matches none of these files. */
  public Part narrowedTo(List<String> files) {
    List<String> globs =
        selectors.stream()
            .filter(selector -> files.stream().anyMatch(selector::matches))
            .map(selector -> selector.glob().toString())
            .distinct()
            .toList();
    return new Part(part.id(), part.name(), part.description(), globs);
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
    return Optional.of(rules.mayNotImport())
        .filter(prefixes -> !prefixes.isEmpty())
        .map(prefixes -> id() + " may not import " + String.join(", ", prefixes));
  }

  /** State the {@code mustContain} rule, if the part has one. */
  public Optional<String> contentRule() {
    return Optional.of(rules.mustContain())
        .filter(all -> !all.isEmpty())
        .map(
            all ->
                id()
                    + " is finished once it contains "
                    + all.stream()
                        .map(each -> Words.code(each.glob().toString()))
                        .collect(joining(", ")));
  }
}
