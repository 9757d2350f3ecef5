package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Base;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The commit that a change started from, cut into today's parts and held to today's rules. */
final class BaseCommit {
  private final Tree tree;
  private final Codebase repository;
  private final Dependencies then;

  /** The path today of each file that git sees as renamed. */
  private final Map<String, String> movedTo = new HashMap<>();

  /** The parts that cover none of the base's paths. */
  private final Set<Layer> newParts;

  BaseCommit(Base base, Codebase repository) throws IOException, InterruptedException {
    Layout layout = repository.layout();
    this.repository = repository;
    this.tree =
        repository
            .tree()
            .at(
                base.commit(),
                base.changes().files(),
                file -> layout.languageOf(file).isPresent() || layout.isManifest(file));
    base.changes().renames().forEach((now, former) -> movedTo.put(former, now));
    this.newParts = new HashSet<>(repository.layers());
    tree.files().forEach(file -> repository.owner(file).ifPresent(newParts::remove));
    this.then = new Dependencies(layout.of(tree).read(), this::owner);
  }

  Dependencies dependencies() {
    return then;
  }

  /**
   * Return those of today's uses that the base had. Each old use excuses one at most, in its own
   * file or in the one that git sees that file renamed to.
   */
  Set<Use> oldAmong(List<Use> current, List<Use> atBase) {
    Map<List<String>, Map<String, Use>> unpaired = new HashMap<>();
    for (Use use : atBase) {
      List<String> place =
          List.of(use.from(), use.to(), movedTo.getOrDefault(use.file(), use.file()));
      unpaired.computeIfAbsent(place, unused -> new LinkedHashMap<>()).put(use.name(), use);
    }
    Set<Use> old = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Use use : current) {
      Map<String, Use> before = unpaired.get(List.of(use.from(), use.to(), use.file()));
      if (before != null && before.remove(use.name()) != null) {
        old.add(use);
      }
    }
    for (Use use : current) {
      Map<String, Use> before = unpaired.get(List.of(use.from(), use.to(), use.file()));
      if (before != null && !old.contains(use)) {
        before.values().stream()
            .filter(former -> isRenamed(former.target(), use.target()))
            .findFirst()
            .ifPresent(
                former -> {
                  before.remove(former.name());
                  old.add(use);
                });
      }
    }
    return old;
  }

  /**
   * Tell whether what is used may only have a new name: it is in the same file, or its file is gone
   * and this one is new. A small file that renames its one type has too few lines left for git.
   */
  private boolean isRenamed(String formerTarget, String target) {
    Tree now = repository.tree();
    return tree.has(formerTarget)
        && now.has(target)
        && (formerTarget.equals(target) || (!now.has(formerTarget) && !tree.has(target)));
  }

  /** Count the uses along each of the base's edges. */
  Map<List<String>, Long> edges() {
    return then.uses().stream().collect(groupingBy(Use::edge, counting()));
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
  // the new part that it moved to.
  private Optional<Layer> owner(String file) {
    Optional<Layer> owner = repository.owner(file);
    String moved = movedTo.get(file);
    return owner.isPresent() || moved == null
        ? owner
        : repository.owner(moved).filter(newParts::contains);
  }
}
