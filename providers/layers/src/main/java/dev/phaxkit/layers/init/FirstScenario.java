package dev.phaxkit.layers.init;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.Draft;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.source.Source;
import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Write a scenario that breaks a rule, so that {@code phax-conformance check} sees the gate fail.
 * It adds every type that it needs, and so stays right while the code changes.
 */
final class FirstScenario {
  private static final String FILE = "phax-scenarios/layers.yaml";
  private static final String USER = "PhaxScenarioUser";
  private static final String USED = "PhaxScenarioTarget";

  private FirstScenario() {}

  /** Write it unless it exists, and say which. */
  static String write(Codebase repository, List<Source> sources) throws IOException {
    Path file = repository.tree().root().resolve(FILE);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return "Kept " + FILE + ".";
    }
    List<Source> readable =
        sources.stream().filter(source -> JvmLanguage.isRead(source.file())).toList();
    String scenario =
        forbiddenUse(repository, readable).orElseGet(() -> bannedImport(readable.get(0)));
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(
        file, "version: 1\nsteps: [phax-layers]\n" + scenario, StandardOpenOption.CREATE_NEW);
    return "Wrote " + FILE + ", which phax-conformance check runs.";
  }

  private static Optional<String> forbiddenUse(Codebase repository, List<Source> sources) {
    // For each part, a source that a new file can be put beside.
    Map<Layer, Source> places = new LinkedHashMap<>();
    for (Source source : sources) {
      if (!source.packageName().isEmpty()) {
        repository
            .owner(beside(source, USER))
            .filter(layer -> repository.owner(beside(source, USED)).equals(Optional.of(layer)))
            .ifPresent(layer -> places.putIfAbsent(layer, source));
      }
    }
    for (Map.Entry<Layer, Source> from : places.entrySet()) {
      for (Map.Entry<Layer, Source> to : places.entrySet()) {
        String used = to.getValue().packageName() + "." + USED;
        PartRules rules = from.getKey().rules();
        if (!from.equals(to)
            && rules.forbids(to.getKey().id())
            && rules.mayNotImport().stream().noneMatch(used::startsWith)) {
          return Optional.of(
              "description: "
                  + Draft.quote(from.getKey().id() + " may not use " + to.getKey().id() + ".")
                  + "\nfiles:\n"
                  + source(to.getValue(), USED, "")
                  + source(from.getValue(), USER, "import " + used + "; // phax-expect: may-use"));
        }
      }
    }
    return Optional.empty();
  }

  // With one part, or no mayUse rule, there is no rule to break. The scenario brings its own.
  private static String bannedImport(Source place) {
    return "description: A part may not import a package that its rules forbid.\nfiles:\n  "
        + RulesFile.NAME
        + ": |\n    {\"version\": 1, \"tolerate\": \"existing\", \"parts\": {\"scenario\": {\"globs\": [\"**/"
        + USER
        + ".*\"], \"mayNotImport\": [\"java.sql\"]}}}\n"
        + source(place, USER, "import java.sql.Connection; // phax-expect: may-not-import");
  }

  /** Write an entry of {@code files}, in text that is both Java and Kotlin. */
  private static String source(Source place, String type, String importLine) {
    return "  "
        + Draft.quote(beside(place, type))
        + ": |\n"
        + Stream.of(
                place.packageName().isEmpty() ? "" : "package " + place.packageName() + ";",
                importLine,
                "public class " + type + " {}")
            .filter(line -> !line.isEmpty())
            .map(line -> "    " + line + "\n")
            .collect(joining());
  }

  private static String beside(Source source, String type) {
    String file = source.file();
    return Tree.prefix(Tree.parent(file)) + type + file.substring(file.lastIndexOf('.'));
  }
}
