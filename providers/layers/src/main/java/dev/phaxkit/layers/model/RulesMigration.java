package dev.phaxkit.layers.model;

import dev.phaxkit.layers.jvm.JvmLanguage;
import dev.phaxkit.layers.jvm.VersionOneParts;
import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turn rules of version 1 into rules of the current version that mean the same.
 *
 * <p>Version 1 reads only the JVM's languages. It lets any part be empty, and it may name parts
 * that are no longer found, which get their globs here.
 */
final class RulesMigration {
  private RulesMigration() {}

  static Codebase open(Tree tree, LayerRules stored) {
    Layout layout = new Layout(tree, List.of(new JvmLanguage()));
    Map<String, FoundPart> current = layout.parts();
    Optional<Map<String, FoundPart>> named =
        stored.parts().isEmpty()
            ? Optional.empty()
            : layout.surveys().values().stream()
                .findFirst()
                .flatMap(survey -> VersionOneParts.namedBy(stored.parts(), survey, current));
    List<PartRules> entries = stored.parts();
    if (named.isPresent()) {
      entries =
          new Codebase(layout, named.get(), stored)
              .layers().stream().map(layer -> layer.rules().withGlobs(layer.globs())).toList();
    }
    List<PartRules> planned = entries.stream().map(entry -> entry.withPlanned(true)).toList();
    return new Codebase(
        layout,
        named.orElse(current),
        stored.withParts(planned).withLanguages(List.of(JvmLanguage.ID)));
  }
}
