package dev.phaxkit.layers;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.Draft;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** {@code phax-layers init} */
final class LayersInit {
  static final String CONFIG =
      """
      {
        "architecture": { "command": "phax-layers architecture" },
        "orient": { "command": "phax-layers orient" },
        "scopes": { "command": "phax-layers scopes" },
        "planAuditor": { "command": "phax-layers plan-auditor" },
        "gateProfiles": {
          "layers": [
            { "command": "phax-layers diagnostics", "surface": "structural", "firing": "every-phase", "output": "diagnostics" }
          ]
        }
      }
      """;

  private LayersInit() {}

  /** Write the rules file, and say what was done. An existing one is never replaced. */
  static String run(Path directory) throws IOException, InterruptedException {
    Codebase repository = Codebase.around(directory);
    Path file = repository.tree().root().resolve(RulesFile.NAME);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new DeclineException(RulesFile.NAME + " exists: edit it, or remove it for a new draft");
    }
    List<Part> parts = repository.layers().stream().map(Layer::part).toList();
    if (parts.isEmpty()) {
      throw new DeclineException(
          "no Maven module and no Java source was found, so there is nothing to draft");
    }
    Dependencies dependencies = new Dependencies(repository);
    Files.writeString(file, Draft.of(parts, dependencies::usedBy), StandardOpenOption.CREATE_NEW);
    String cycles =
        parts.stream()
            .map(part -> dependencies.cycle(part.id()))
            .filter(cycle -> cycle.size() > 1)
            .distinct()
            .map(cycle -> "It allows today's cycle between " + Words.some(cycle, 12) + ".\n")
            .collect(joining());
    return "Wrote "
        + RulesFile.NAME
        + ", with "
        + Words.count(parts.size(), "part")
        + ".\n"
        + cycles
        + "Add these entries to phax.json:\n";
  }
}
