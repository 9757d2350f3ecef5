package dev.phaxkit.layers.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.rules.RulesText;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code phax-layers init} */
public final class LayersInit {
  private LayersInit() {}

  /**
   * Write the rules and a scenario, and say what was done. Rules that name a part are never
   * replaced, and neither is a scenario.
   *
   * @param write whether to add the entries to phax.json too, and to upgrade an older rules file
   */
  public static String run(Path directory, boolean write) throws IOException, InterruptedException {
    Codebase before = Codebase.around(directory);
    Path root = before.tree().root();
    boolean keepsRules = !before.rules().parts().isEmpty();
    if (keepsRules && !write) {
      throw new DeclineException(
          RulesFile.NAME
              + " exists: edit it, or remove it for a new draft. With --write, init keeps its rules and"
              + " adds the entries to phax.json");
    }
    boolean upgrades = keepsRules && before.rules().isVersionOne();
    LayerRules rules =
        upgrades
            ? RulesDraft.upgraded(before)
            : keepsRules ? before.rules() : RulesDraft.first(before);
    Codebase after = Codebase.of(before.tree(), rules);
    Inspection inspection = Inspection.strict(after);
    Dependencies dependencies = inspection.dependencies();
    if (after.layers().stream().noneMatch(layer -> dependencies.hasReadSource(layer.id()))) {
      throw new DeclineException(
          "no production source in Java, Kotlin, TypeScript, JavaScript, Python or Go was found, so there is nothing to draft");
    }
    // First, so that a phax.json that cannot be read stops init before it writes anything.
    Optional<LayersConfig> config =
        write ? Optional.of(LayersConfig.plan(directory, root)) : Optional.empty();
    List<String> lines = new ArrayList<>();
    if (keepsRules && !upgrades) {
      lines.add("Kept " + RulesFile.NAME + ".");
    } else {
      Files.writeString(root.resolve(RulesFile.NAME), RulesText.of(rules));
      lines.addAll(
          upgrades ? upgradeLines(before, rules, inspection) : draftLines(rules, dependencies));
    }
    lines.add(FirstScenario.write(after, dependencies));
    lines.addAll(
        config.isPresent() ? config.get().save() : List.of("Add these entries to phax.json:"));
    return lines.stream().map(line -> Words.line(line) + "\n").collect(joining());
  }

  private static List<String> draftLines(LayerRules rules, Dependencies dependencies) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Wrote " + RulesFile.NAME + ", with " + Words.count(rules.parts().size(), "part") + ".");
    for (Set<String> cycle :
        dependencies.cycles(rules.parts().stream().map(PartRules::id).toList())) {
      lines.add("It allows today's cycle between " + Words.some(cycle, 12) + ".");
    }
    return lines;
  }

  private static List<String> upgradeLines(
      Codebase before, LayerRules rules, Inspection inspection) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Upgraded " + RulesFile.NAME + " to version " + rules.version() + ", and kept its rules.");
    int added = rules.parts().size() - before.rules().parts().size();
    if (added > 0) {
      lines.add("Drafted rules for " + Words.count(added, "more part") + ".");
    }
    if (!rules.languages().isEmpty()) {
      lines.add(
          "It reads only Java and Kotlin, since other code would change its verdicts. To read every language, remove \"languages\".");
    }
    int more = inspection.breaches().size() - Inspection.strict(before).breaches().size();
    if (more > 0) {
      lines.add(
          "Code that no part covered before now draws "
              + Words.count(more, "finding")
              + ": run phax gate.");
    }
    return lines;
  }
}
