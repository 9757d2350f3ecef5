package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.model.Unchecked;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Describe the parts, which way they depend on each other, and their rules. */
public final class ArchitectureHook {
  // The body goes into a prompt, so every list in it has a limit.
  private static final int MAX_LINES = 150;
  private static final int MAX_NAMES = 12;
  private static final int MAX_PARTS_IN_DETAIL = 30;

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
    boolean inDetail = existing.size() <= MAX_PARTS_IN_DETAIL;
    DependencyLines lines = new DependencyLines(dependencies);
    List<String> lowestFirst = existing.stream().map(Layer::id).toList();
    if (inDetail) {
      section(
          "Dependencies, lowest part first",
          lowestFirst.stream().map(id -> lines.inDetail(id, !whole)));
    } else {
      section("Most used parts", lines.mostUsed(lowestFirst));
      section(
          "Dependencies, lowest part first, without those that follow from others",
          lines.grouped(lowestFirst));
    }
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
        Stream.concat(
            generalRules(inDetail), asked.stream().flatMap(layer -> rules(layer, inDetail))));
    section(
        "Source files that are not checked in full",
        Unchecked.in(repository, dependencies).entrySet().stream()
            .filter(
                entry ->
                    whole
                        || repository
                            .owner(entry.getKey())
                            .filter(layer -> ids.contains(layer.id()))
                            .isPresent())
            .map(entry -> Words.code(entry.getKey()) + ": " + Words.line(entry.getValue())));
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
      return "No module, no Kotlin source and no Java source was found. Read the code and its documentation instead.";
    }
    String scope =
        whole
            ? Words.count(all, "part") + " and " + sourceCounts() + "."
            : "The paths lie in " + shown + " of " + Words.count(all, "part") + ".";
    return scope
        + " Dependencies are read from the production sources; tests may use anything. "
        + (repository.keepsFormerParts()
            ? "The parts are packages where the rules name packages. "
            : "")
        + (!repository.rules().parts().isEmpty()
            ? ""
            : "No rules are declared, so keep to today's directions. ")
        + "Add no cycle between parts.";
  }

  private String sourceCounts() {
    List<String> sources = repository.layout().sources();
    int java = (int) sources.stream().filter(file -> file.endsWith(".java")).count();
    int kotlin = (int) sources.stream().filter(file -> file.endsWith(".kt")).count();
    if (kotlin == 0) {
      return Words.count(java, "production Java file");
    }
    return Words.count(
        java + kotlin, java == 0 ? "production Kotlin file" : "production Java and Kotlin file");
  }

  private Stream<String> generalRules(boolean inDetail) {
    List<String> lines = new ArrayList<>();
    if (repository.rules().tolerateExisting()) {
      lines.add("Existing breaches are tolerated. Only new ones fail the gate.");
    }
    long limited =
        repository.layers().stream().filter(layer -> layer.useRule().isPresent()).count();
    if (!inDetail && limited > 0) {
      lines.add(
          Words.count((int) limited, "part")
              + " may use only the parts that their rules list. Ask about a path to see its list.");
    }
    return lines.stream();
  }

  private static Stream<String> rules(Layer layer, boolean inDetail) {
    return Stream.concat(
        Stream.of(
                layer.useRule().filter(unused -> inDetail), layer.importRule(), layer.contentRule())
            .flatMap(Optional::stream)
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
