package dev.phaxkit.layers.model;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Base;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a repository breaks its rules. */
public final class Inspection {
  private final Codebase repository;
  private final Dependencies dependencies;
  private final Optional<GateRequest> request;
  private final @Nullable BaseCommit base;
  private final Map<String, Breach> breaches = new LinkedHashMap<>();
  private final Map<String, Breach> tolerated = new LinkedHashMap<>();

  private Inspection(
      Codebase repository,
      Dependencies dependencies,
      Optional<GateRequest> request,
      @Nullable BaseCommit base) {
    this.repository = repository;
    this.dependencies = dependencies;
    this.request = request;
    this.base = base;
    checkUses();
    checkOthers();
    tolerated.keySet().removeAll(breaches.keySet());
  }

  /** Check the working tree, and let old breaches through if the rules say so. */
  public static Inspection of(Codebase repository, Optional<GateRequest> request)
      throws IOException, InterruptedException {
    Inspection strict = strict(repository);
    // The base costs several calls of git, so it is read only if there is a breach to look up.
    if (!repository.rules().tolerateExisting() || strict.breaches.isEmpty()) {
      return strict;
    }
    BaseCommit base = new BaseCommit(Base.of(repository.tree().workTree(), request), repository);
    return new Inspection(repository, strict.dependencies, request, base);
  }

  /** Check the working tree, and tolerate nothing. */
  public static Inspection strict(Codebase repository) {
    return new Inspection(repository, new Dependencies(repository), Optional.empty(), null);
  }

  public Dependencies dependencies() {
    return dependencies;
  }

  /** Return the breaches that are not tolerated: those in sources first, by file and line. */
  public List<Breach> breaches() {
    List<Breach> sorted = new ArrayList<>(breaches.values());
    if (sorted.size() > 1) {
      sorted.sort(
          Comparator.comparing((Breach breach) -> breach.file().equals(RulesFile.NAME))
              .thenComparing(Breach::file)
              .thenComparingInt(Breach::line));
    }
    return sorted;
  }

  /** Return the breaches that are tolerated because the base commit had them. */
  public Collection<Breach> tolerated() {
    return tolerated.values();
  }

  private void checkUses() {
    Set<List<String>> oldCycleEdges =
        base == null ? Set.of() : base.dependencies().cycleEdges().keySet();
    Predicate<Use> isOld = oldAmong(dependencies.uses(), Dependencies::uses);
    Map<List<String>, List<String>> blamed =
        CycleBlame.of(
            repository, dependencies.cycleEdges(), base == null ? Map.of() : base.edges());
    for (Use use : dependencies.uses()) {
      Layer from = repository.layer(use.from());
      List<String> wayBack = blamed.isEmpty() ? null : blamed.get(use.edge());
      if (from.rules().forbids(use.to())) {
        add(
            Breaches.badUse(Breach.Kind.MAY_USE, use, from.useRule().orElseThrow()),
            isOld.test(use));
      } else if (wayBack != null) {
        String why = "that closes the cycle " + use.from() + " → " + String.join(" → ", wayBack);
        add(
            Breaches.badUse(Breach.Kind.NO_CYCLES, use, why),
            isOld.test(use) && oldCycleEdges.contains(use.edge()));
      }
    }
    // Code in no part has no rules, so a part could reach any other through it.
    if (!repository.rules().isVersionOne()) {
      List<Use> uncovered = dependencies.usesOfUncoveredSources();
      Predicate<Use> wasUncovered = oldAmong(uncovered, Dependencies::usesOfUncoveredSources);
      for (Use use : uncovered) {
        repository
            .layer(use.from())
            .useRule()
            .ifPresent(rule -> add(Breaches.useOfNoPart(use, rule), wasUncovered.test(use)));
      }
    }
    List<Use> banned = dependencies.banned();
    Predicate<Use> wasBanned = oldAmong(banned, Dependencies::banned);
    for (Use use : banned) {
      add(Breaches.bannedImport(use), wasBanned.test(use));
    }
  }

  private Predicate<Use> oldAmong(List<Use> current, Function<Dependencies, List<Use>> sameKind) {
    Set<Use> old =
        base == null ? Set.of() : base.oldAmong(current, sameKind.apply(base.dependencies()));
    return use -> !old.isEmpty() && old.contains(use);
  }

  private void checkOthers() {
    boolean hasSources =
        repository.layers().stream().anyMatch(layer -> dependencies.hasReadSource(layer.id()));
    for (Layer layer : repository.layers()) {
      for (PartRules.Requirement wanted : layer.rules().mustContain()) {
        if (!repository.tree().hasMatch(wanted.glob())) {
          add(
              Breaches.missing(layer, wanted),
              base != null && base.alsoLacked(layer, wanted.glob(), request));
        }
      }
      // A rule that checks nothing is never tolerated, however long it has been so.
      if (hasSources
          && layer.rules().limitsImports()
          && !layer.rules().planned()
          && !dependencies.hasReadSource(layer.id())) {
        add(Breaches.emptyPart(layer, repository), false);
      }
    }
    if (repository.rules().exist() && !hasSources) {
      add(Breaches.noSources(), false);
    }
  }

  private void add(Breach breach, boolean isOld) {
    (isOld ? tolerated : breaches).putIfAbsent(breach.id(), breach);
  }
}
