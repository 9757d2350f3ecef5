package dev.phaxkit.layers.init;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.language.Example;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.rules.RulesText;
import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Write a scenario that breaks a rule in each language, so that {@code phax-conformance check} sees
 * the gate fail. It adds every file that it needs, and so stays right while the code changes.
 */
final class FirstScenario {
  private static final String FILE = "phax-scenarios/layers.yaml";

  private final Codebase repository;
  private final Dependencies dependencies;

  private FirstScenario(Codebase repository, Dependencies dependencies) {
    this.repository = repository;
    this.dependencies = dependencies;
  }

  /** Write it unless it exists, and say which. */
  static String write(Codebase repository, Dependencies dependencies) throws IOException {
    Path file = repository.tree().root().resolve(FILE);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return "Kept " + FILE + ".";
    }
    String scenario = new FirstScenario(repository, dependencies).text();
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(
        file, "version: 1\nsteps: [phax-layers]\n" + scenario, StandardOpenOption.CREATE_NEW);
    return "Wrote " + FILE + ", which phax-conformance check runs.";
  }

  private String text() {
    List<Example> uses = new ArrayList<>();
    List<Example> imports = new ArrayList<>();
    repository
        .layout()
        .surveys()
        .forEach(
            (language, survey) -> {
              Map<Layer, SourceFile> places = places(language, survey);
              forbiddenUse(survey, places).ifPresent(uses::add);
              places.values().stream()
                  .findFirst()
                  .map(survey::exampleOfImport)
                  .ifPresent(imports::add);
            });
    if (!uses.isEmpty()) {
      return "description: A part may use only the parts that its rules list.\nfiles:\n"
          + files(uses, "may-use");
    }
    // With one part, or no mayUse rule, there is no rule to break. The scenario brings its own.
    PartRules part =
        PartRules.none("scenario")
            .withGlobs(imports.stream().map(example -> Tree.glob(example.user())).toList())
            .withMayNotImport(imports.stream().map(Example::imported).toList());
    LayerRules rules =
        new LayerRules(RulesFile.VERSION, Optional.empty(), true, List.of(), List.of(part));
    return "description: A part may not import a library that its rules forbid.\nfiles:\n"
        + file(RulesFile.NAME, RulesText.of(rules))
        + files(imports, "may-not-import");
  }

  /** Choose a source in each part that a new file can be put beside, and still be checked. */
  private Map<Layer, SourceFile> places(SourceLanguage language, LanguageSurvey survey) {
    Map<Layer, SourceFile> places = new LinkedHashMap<>();
    for (Layer layer : repository.layers()) {
      dependencies.sourcesOf(layer.id()).stream()
          .filter(
              source ->
                  language.isSource(source.path())
                      && source.isRead()
                      && survey.isProduction(source.path()))
          .findFirst()
          .ifPresent(source -> places.put(layer, source));
    }
    return places;
  }

  private Optional<Example> forbiddenUse(LanguageSurvey survey, Map<Layer, SourceFile> places) {
    for (Map.Entry<Layer, SourceFile> from : places.entrySet()) {
      PartRules rules = from.getKey().rules();
      for (Map.Entry<Layer, SourceFile> to : places.entrySet()) {
        if (!from.equals(to) && rules.forbids(to.getKey().id())) {
          Optional<Example> example =
              survey
                  .exampleOfUse(from.getValue(), to.getValue())
                  .filter(found -> liesIn(found, from.getKey(), to.getKey()))
                  .filter(
                      found ->
                          rules.mayNotImport().stream().noneMatch(found.imported()::startsWith));
          if (example.isPresent()) {
            return example;
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean liesIn(Example example, Layer user, Layer used) {
    return example.texts().keySet().stream()
        .allMatch(
            path ->
                repository
                    .owner(path)
                    .equals(Optional.of(path.equals(example.user()) ? user : used)));
  }

  private static String files(List<Example> examples, String rule) {
    return examples.stream()
        .flatMap(example -> example.texts().entrySet().stream())
        .map(
            entry ->
                file(
                    entry.getKey(), entry.getValue().replace(Example.MARK, "phax-expect: " + rule)))
        .collect(joining());
  }

  private static String file(String path, String text) {
    return "  " + RulesText.quote(path) + ": |\n" + text.indent(4);
  }
}
