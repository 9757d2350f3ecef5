package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.model.Use;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Describe the parts, which way they depend on each other, and the rules that hold them. */
public final class ArchitectureHook {
  // The body goes into a prompt, so every list in it has an end.
  private static final int MAX_LINES = 60;
  private static final int MAX_NAMES = 12;

  private final Codebase repository;
  private final Dependencies dependencies;
  private final StringBuilder body = new StringBuilder();

  private ArchitectureHook(Codebase repository) {
    this.repository = repository;
    this.dependencies = new Dependencies(repository);
  }

  public static ArchitectureReport report(Codebase repository, ArchitectureRequest request) {
    return new ArchitectureHook(repository).report(request);
  }

  private ArchitectureReport report(ArchitectureRequest request) {
    boolean whole = request.isWholeRepository();
    Collection<Layer> asked =
        whole ? repository.layers() : repository.holding(request.files()).keySet();
    List<Layer> existing =
        asked.stream()
            .filter(layer -> !repository.files(layer).isEmpty())
            .sorted(
                Comparator.comparingInt((Layer layer) -> dependencies.reach(layer.id()).size())
                    .thenComparing(Layer::id))
            .toList();
    Set<String> ids = existing.stream().map(Layer::id).collect(toSet());
    body.append("# Architecture")
        .append(repository.layout().name().map(name -> " — " + name).orElse(""));
    body.append("\n\n").append(summary(whole, existing.size())).append('\n');
    Map<String, List<String>> entrances = entrances();
    section(
        "Dependencies, lowest part first",
        existing.stream()
            .map(
                layer ->
                    describe(layer.id(), entrances.getOrDefault(layer.id(), List.of()), whole)));
    section(
        "Cycles",
        existing.stream()
            .map(layer -> dependencies.cycle(layer.id()))
            .filter(cycle -> cycle.size() > 1)
            .distinct()
            .map(cycle -> "These depend on each other: " + Words.codes(cycle, MAX_LINES) + "."));
    section(
        "Planned parts, with no file yet",
        asked.stream()
            .filter(layer -> !ids.contains(layer.id()))
            .map(
                layer ->
                    Words.code(layer.id()) + ": " + Words.codes(layer.part().globs(), MAX_NAMES)));
    section(
        "Rules, from " + Words.code(RulesFile.NAME),
        asked.stream().flatMap(ArchitectureHook::rules));
    section(
        "Files that did not parse in full",
        dependencies.unparsed().stream()
            .filter(
                source ->
                    whole
                        || repository
                            .owner(source.file())
                            .filter(layer -> ids.contains(layer.id()))
                            .isPresent())
            .map(
                source ->
                    Words.code(source.file()) + ": " + Words.line(source.problem().orElseThrow())));
    return ArchitectureReport.of(
        body.toString(),
        existing.stream().map(layer -> layer.narrowedTo(repository.files(layer))).toList());
  }

  private String summary(boolean whole, int shown) {
    int all =
        (int)
            repository.layers().stream()
                .filter(layer -> !repository.files(layer).isEmpty())
                .count();
    if (all == 0) {
      return "No Maven module and no Java source was found. Read the code and its documentation instead.";
    }
    String scope =
        whole
            ? Words.count(all, "part")
                + " and "
                + Words.count(repository.layout().sources().size(), "production Java file")
                + "."
            : "The paths lie in " + shown + " of " + Words.count(all, "part") + ".";
    return scope
        + " Dependencies are read from the production sources; tests may use anything. "
        + (repository.hasRules() ? "" : "No rules are declared, so keep to today's directions. ")
        + "Add no cycle between parts.";
  }

  private String describe(String id, List<String> entrances, boolean whole) {
    Set<String> used = dependencies.usedBy(id);
    Set<String> users = dependencies.usersOf(id);
    return Words.code(id)
        + " uses "
        + (used.isEmpty() ? "no other part" : Words.codes(used, MAX_NAMES))
        + "."
        + (whole || users.isEmpty() ? "" : " It is used by " + Words.codes(users, MAX_NAMES) + ".")
        + (entrances.isEmpty() ? "" : " Most used: " + Words.codes(entrances, MAX_NAMES) + ".");
  }

  /** Return, for each part, the types that other parts use most. */
  private Map<String, List<String>> entrances() {
    Map<String, Map<String, Long>> counts =
        dependencies.uses().stream()
            .filter(use -> !use.name().endsWith("*"))
            .collect(groupingBy(Use::to, groupingBy(Use::name, TreeMap::new, counting())));
    Map<String, List<String>> entrances = new HashMap<>();
    counts.forEach(
        (part, types) ->
            entrances.put(
                part,
                types.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                    .limit(3)
                    .map(type -> type.getKey().substring(type.getKey().lastIndexOf('.') + 1))
                    .toList()));
    return entrances;
  }

  private static Stream<String> rules(Layer layer) {
    return Stream.concat(
        Stream.concat(layer.useRule().stream(), layer.contentRule().stream())
            .map(rule -> rule + "."),
        layer.rules().notes().stream().map(note -> layer.id() + ": " + Words.line(note)));
  }

  private void section(String heading, Stream<String> lines) {
    List<String> all = lines.toList();
    if (!all.isEmpty()) {
      body.append("\n## ").append(heading).append("\n\n");
      all.stream().limit(MAX_LINES).forEach(line -> body.append("- ").append(line).append('\n'));
    }
    if (all.size() > MAX_LINES) {
      body.append("- … and ")
          .append(all.size() - MAX_LINES)
          .append(" more: ask about a path to see its part.\n");
    }
  }
}
