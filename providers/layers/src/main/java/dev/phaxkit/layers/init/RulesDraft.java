package dev.phaxkit.layers.init;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.model.Breach;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.DeclineException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draft rules that pin today's parts and allow today's dependencies, or upgrade old rules. */
final class RulesDraft {
  private static final String LEFT_OVER = "other";

  private RulesDraft() {}

  /** Draft rules for a repository whose rules name no part. */
  static LayerRules first(Codebase repository) {
    LayerRules rules = repository.rules().asCurrentVersion();
    return withNewParts(
        repository.tree(),
        repository.rules().isVersionOne() ? rules.withLanguages(List.of()) : rules,
        layer -> true);
  }

  /**
   * Write rules of version 1 in the current version. The other languages are added, with entries
   * for their parts, unless that would change a verdict.
   */
  static LayerRules upgraded(Codebase old) {
    Inspection before = Inspection.strict(old);
    // Only a part that is empty today stays planned.
    List<PartRules> entries =
        old.rules().parts().stream()
            .map(
                entry ->
                    entry.withPlanned(
                        entry.limitsImports() && !before.dependencies().hasReadSource(entry.id())))
            .toList();
    LayerRules same = old.rules().asCurrentVersion().withParts(entries);
    Set<String> known = old.layers().stream().map(Layer::id).collect(toSet());
    try {
      LayerRules wider =
          withNewParts(
              old.tree(), same.withLanguages(List.of()), layer -> !known.contains(layer.id()));
      if (ids(Inspection.strict(Codebase.of(old.tree(), wider))).equals(ids(before))) {
        return wider;
      }
    } catch (DeclineException ignored) {
      // A part of another language has taken every file of one that the rules name.
    }
    return same;
  }

  private static Set<String> ids(Inspection inspection) {
    return inspection.breaches().stream().map(Breach::id).collect(toSet());
  }

  /** Add an entry for each part that is new to some rules. */
  private static LayerRules withNewParts(Tree tree, LayerRules rules, Predicate<Layer> isNew) {
    Codebase repository = Codebase.of(tree, rules);
    Dependencies dependencies = new Dependencies(repository);
    // A source that a part uses needs a part too, wherever it lies.
    List<String> leftOver =
        dependencies.usesOfUncoveredSources().stream()
            .filter(use -> isNew.test(repository.layer(use.from())))
            .map(use -> Tree.glob(use.target()))
            .distinct()
            .sorted()
            .toList();
    List<PartRules> entries = new ArrayList<>(rules.parts());
    if (!leftOver.isEmpty()) {
      Set<String> ids = repository.layers().stream().map(Layer::id).collect(toSet());
      String id =
          Stream.iterate(LEFT_OVER, taken -> taken + "-code")
              .dropWhile(ids::contains)
              .findFirst()
              .orElseThrow();
      entries.add(PartRules.none(id).withGlobs(leftOver));
      return withNewParts(tree, rules.withParts(entries), isNew);
    }
    entries.removeIf(entry -> isNew.test(repository.layer(entry.id())));
    for (Layer layer : repository.layers()) {
      if (isNew.test(layer)) {
        PartRules entry = PartRules.none(layer.id()).withGlobs(layer.globs());
        entries.add(
            dependencies.hasReadSource(layer.id())
                ? entry.withMayUse(dependencies.usedBy(layer.id()))
                : entry);
      }
    }
    return rules.withParts(entries);
  }
}
