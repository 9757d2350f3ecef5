package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.source.Source;
import dev.phaxkit.layers.source.SourceReader;
import dev.phaxkit.layers.tree.CommitTree;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The commit that a change started from, cut into today's parts and held to today's rules. */
final class BaseCommit {
  private final Tree tree;
  private final Codebase repository;
  private final Dependencies now;
  private final Dependencies then;
  private final Map<String, Set<Layer>> newPartsByFileName = new HashMap<>();

  private BaseCommit(Tree tree, Codebase repository, Dependencies now) {
    this.tree = tree;
    this.repository = repository;
    this.now = now;
    Set<Layer> oldParts =
        tree.files().stream().flatMap(file -> repository.owner(file).stream()).collect(toSet());
    Map<String, Source> unchanged = new HashMap<>();
    for (Source source : now.sources()) {
      String file = source.file();
      if (!tree.files().contains(file)) {
        Set<Layer> parts =
            newPartsByFileName.computeIfAbsent(Tree.name(file), unused -> new HashSet<>());
        repository.owner(file).filter(part -> !oldParts.contains(part)).ifPresent(parts::add);
      } else if (!tree.committed().containsKey(file)) {
        unchanged.put(file, source);
      }
    }
    List<String> files = new Layout(tree).sources();
    List<Source> sources =
        new ArrayList<>(
            SourceReader.read(
                tree, files.stream().filter(file -> !unchanged.containsKey(file)).toList()));
    files.stream().filter(unchanged::containsKey).map(unchanged::get).forEach(sources::add);
    this.then = new Dependencies(sources, this::owner);
  }

  static BaseCommit read(String commit, Codebase repository, Dependencies now)
      throws IOException, InterruptedException {
    return new BaseCommit(CommitTree.at(commit, repository.tree(), Layout::reads), repository, now);
  }

  /** Return those of today's uses between parts that the base had. */
  Set<Use> oldUses() {
    return new UseMatcher(tree, then, repository.tree(), now).match(then.uses(), now.uses());
  }

  /** Return those of today's banned imports that the base had. */
  Set<Use> oldBannedImports() {
    return new UseMatcher(tree, then, repository.tree(), now).match(then.banned(), now.banned());
  }

  /** Count the uses along each of the base's edges. */
  Map<List<String>, Long> edges() {
    return then.uses().stream().collect(groupingBy(Use::edge, counting()));
  }

  Set<List<String>> cycleEdges() {
    return then.cycleEdges().keySet();
  }

  /**
   * Tell whether a part's missing file is an old breach. It is not if the plan promises the file,
   * or if the plan created the part: the base then holds only the plan's own unfinished work.
   */
  boolean alsoLacked(Layer layer, Glob wanted, Optional<GateRequest> request) {
    List<PlannedPhase> phases = request.map(GateRequest::phases).orElse(List.of());
    Set<String> plannedEarlier =
        phases.stream()
            .takeWhile(phase -> !phase.id().equals(request.orElseThrow().phase()))
            .flatMap(phase -> phase.files().stream())
            .collect(toSet());
    return !tree.hasMatch(wanted)
        && phases.stream().flatMap(phase -> phase.files().stream()).noneMatch(wanted::matches)
        && tree.files().stream()
            .anyMatch(
                file -> !plannedEarlier.contains(file) && owner(file).equals(Optional.of(layer)));
  }

  // When a part's folder is renamed, no glob covers the old paths. Each old file then belongs to
  // the new part that has a file of its name.
  private Optional<Layer> owner(String file) {
    Set<Layer> movedTo = newPartsByFileName.getOrDefault(Tree.name(file), Set.of());
    boolean moved = movedTo.size() == 1 && !repository.tree().files().contains(file);
    return repository.owner(file).or(() -> moved ? movedTo.stream().findFirst() : Optional.empty());
  }
}
