package dev.phaxkit.layers.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.Draft;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code phax-layers init} */
public final class LayersInit {
  private LayersInit() {}

  /**
   * Write the rules and a scenario, and say what was done. Rules that name a part are never
   * replaced, and neither is a scenario.
   *
   * @param write whether to add the entries to phax.json too
   */
  public static String run(Path directory, boolean write) throws IOException, InterruptedException {
    Codebase repository = Codebase.around(directory);
    Path root = repository.tree().root();
    boolean keepRules = !repository.rules().parts().isEmpty();
    if (keepRules && !write) {
      throw new DeclineException(
          RulesFile.NAME
              + " exists: edit it, or remove it for a new draft. With --write, init keeps it and"
              + " adds the entries to phax.json");
    }
    Dependencies dependencies = new Dependencies(repository);
    if (dependencies.sources().stream().noneMatch(source -> JvmLanguage.isRead(source.file()))) {
      throw new DeclineException(
          "no production Java or Kotlin source was found, so there is nothing to draft");
    }
    // First, so that a phax.json that cannot be read stops init before it writes anything.
    Optional<ConfigEntries> entries =
        write ? Optional.of(ConfigEntries.plan(directory, root)) : Optional.empty();
    List<String> lines = new ArrayList<>();
    if (keepRules) {
      lines.add("Kept " + RulesFile.NAME + ".");
    } else {
      lines.addAll(draft(repository, dependencies));
    }
    lines.add(FirstScenario.write(Codebase.around(directory), dependencies.sources()));
    lines.addAll(
        entries.isPresent() ? entries.get().save() : List.of("Add these entries to phax.json:"));
    return lines.stream().map(line -> Words.line(line) + "\n").collect(joining());
  }

  private static List<String> draft(Codebase repository, Dependencies dependencies)
      throws IOException {
    List<Part> parts = repository.layers().stream().map(Layer::part).toList();
    Files.writeString(
        repository.tree().root().resolve(RulesFile.NAME),
        Draft.of(parts, repository.rules().tolerateExisting(), dependencies::usedBy));
    return Stream.concat(
            Stream.of(
                "Wrote " + RulesFile.NAME + ", with " + Words.count(parts.size(), "part") + "."),
            parts.stream()
                .map(part -> dependencies.cycle(part.id()))
                .filter(cycle -> cycle.size() > 1)
                .distinct()
                .map(cycle -> "It allows today's cycle between " + Words.some(cycle, 12) + "."))
        .toList();
  }
}
