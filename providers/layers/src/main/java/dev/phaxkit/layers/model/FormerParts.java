package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.toMap;

import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.schemas.architecture.Part;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tell whether a rules file was written for the parts that the first release found.
 *
 * <p>That release made parts of packages where this one makes them of Gradle projects, and it did
 * not see Kotlin. A file that names its parts must keep its meaning, so it keeps those parts.
 */
final class FormerParts {
  private final Map<String, Part> former;
  private final Map<String, Part> current;
  private final Set<String> changed = new HashSet<>();

  private FormerParts(List<Part> former, List<Part> current, List<String> sources) {
    this.former = former.stream().collect(toMap(Part::id, part -> part));
    this.current = current.stream().collect(toMap(Part::id, part -> part));
    PartIndex before = index(former);
    PartIndex now = index(current);
    for (String file : sources) {
      Optional<String> was = before.covering(file).map(Layer::id);
      Optional<String> is = now.covering(file).map(Layer::id);
      if (file.endsWith(".java") && Layout.needsPart(file) && was.isPresent() && !was.equals(is)) {
        changed.add(was.get());
        is.ifPresent(changed::add);
      }
    }
  }

  /** Return the former parts, if these rules name them. */
  static Optional<List<Part>> namedBy(List<PartRules> rules, Layout layout, List<Part> current) {
    if (rules.isEmpty()) {
      return Optional.empty();
    }
    List<Part> former = layout.formerParts();
    return Optional.of(former)
        .filter(parts -> !parts.equals(current))
        .filter(parts -> new FormerParts(parts, current, layout.sources()).areNamedBy(rules));
  }

  private boolean areNamedBy(List<PartRules> rules) {
    List<PartRules> pinned = rules.stream().filter(entry -> !entry.globs().isEmpty()).toList();
    // The ids whose files the rules leave to the layout.
    Set<String> found = new HashSet<>();
    for (PartRules entry : rules) {
      found.add(entry.id());
      found.addAll(entry.mayUse().orElse(Set.of()));
    }
    pinned.forEach(entry -> found.remove(entry.id()));
    if (!former.keySet().containsAll(found)) {
      // The first release would have refused this file.
      return false;
    }
    return found.stream().anyMatch(id -> changed.contains(id) || !current.containsKey(id))
        || pinned.stream().anyMatch(this::pinsAFormerPart);
  }

  private boolean pinsAFormerPart(PartRules entry) {
    Part was = former.get(entry.id());
    Part is = current.get(entry.id());
    return was != null
        && !Collections.disjoint(was.globs(), entry.globs())
        && (is == null
            || changed.contains(entry.id())
            || Collections.disjoint(is.globs(), entry.globs()));
  }

  private static PartIndex index(List<Part> parts) {
    return new PartIndex(
        parts.stream().map(part -> new Layer(part, PartRules.none(part.id()))).toList());
  }
}
