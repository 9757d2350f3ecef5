package dev.phaxkit.layers.model;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.source.Source;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a repository breaks its rules. */
public final class Inspection {
  private final Codebase repository;
  private final Dependencies dependencies;
  private final Optional<GateRequest> request;
  private final Map<String, Breach> breaches = new LinkedHashMap<>();
  private final Set<String> tolerated = new HashSet<>();
  private @Nullable BaseCommit base;

  private Inspection(Codebase repository, Optional<GateRequest> request) {
    this.repository = repository;
    this.dependencies = new Dependencies(repository);
    this.request = request;
  }

  /** Check the working tree. If old breaches are tolerated, the request names the base commit. */
  public static Inspection of(Codebase repository, Optional<GateRequest> request)
      throws IOException, InterruptedException {
    Inspection inspection = new Inspection(repository, request);
    inspection.run();
    // The base costs several calls of git, so it is read only if there is a breach to look up.
    if (repository.rules().tolerateExisting() && !inspection.breaches.isEmpty()) {
      String commit = request.map(GateRequest::base).orElse("HEAD");
      inspection.base = BaseCommit.read(commit, repository, inspection.dependencies);
      inspection.breaches.clear();
      inspection.run();
    }
    return inspection;
  }

  public Dependencies dependencies() {
    return dependencies;
  }

  /** Return the breaches that are not tolerated. */
  public List<Breach> breaches() {
    return List.copyOf(breaches.values());
  }

  /** Count the breaches that are tolerated because the base commit had them. */
  public int toleratedCount() {
    return (int) tolerated.stream().filter(id -> !breaches.containsKey(id)).count();
  }

  private void run() {
    checkUses();
    Set<Use> old = base == null ? Set.of() : base.oldBannedImports();
    for (Use use : dependencies.banned()) {
      add(bannedImport(use), old.contains(use));
    }
    for (Layer layer : repository.layers()) {
      for (PartRules.Requirement wanted : layer.rules().mustContain()) {
        if (!repository.tree().hasMatch(wanted.glob())) {
          add(
              missing(layer, wanted),
              base != null && base.alsoLacked(layer, wanted.glob(), request));
        }
      }
    }
    if (repository.rules().exist() && dependencies.sources().stream().noneMatch(this::isChecked)) {
      add(noSources(), false);
    }
  }

  private void checkUses() {
    Set<List<String>> oldCycleEdges = base == null ? Set.of() : base.cycleEdges();
    Set<Use> old = base == null ? Set.of() : base.oldUses();
    Map<List<String>, List<String>> blamed =
        CycleBlame.of(
            repository, dependencies.cycleEdges(), base == null ? Map.of() : base.edges());
    for (Use use : dependencies.uses()) {
      Layer from = repository.layer(use.from());
      List<String> wayBack = blamed.get(use.edge());
      if (from.rules().forbids(use.to())) {
        add(badUse(Breach.Kind.MAY_USE, use, from.useRule().orElseThrow()), old.contains(use));
      } else if (wayBack != null) {
        String why = "that closes the cycle " + use.from() + " → " + String.join(" → ", wayBack);
        add(
            badUse(Breach.Kind.NO_CYCLES, use, why),
            old.contains(use) && oldCycleEdges.contains(use.edge()));
      }
    }
  }

  private boolean isChecked(Source source) {
    return JvmLanguage.isRead(source.file()) && repository.owner(source.file()).isPresent();
  }

  private void add(Breach breach, boolean isOld) {
    if (isOld) {
      tolerated.add(breach.id());
    } else {
      breaches.putIfAbsent(breach.id(), breach);
    }
  }

  private static Breach badUse(Breach.Kind kind, Use use, String why) {
    return at(
        use,
        kind,
        use.from() + " uses " + use.name() + " from " + use.to() + ", but " + why,
        "Remove this use of " + use.to() + ": " + repairFor(use));
  }

  private static Breach bannedImport(Use use) {
    return at(
        use,
        Breach.Kind.MAY_NOT_IMPORT,
        use.from() + " uses " + use.name() + ", but may not import " + use.to(),
        "Remove this use of " + use.to() + ": " + repairFor(use));
  }

  private static String repairFor(Use use) {
    return "move the code that needs it out of "
        + use.from()
        + ", or declare an interface in "
        + use.from()
        + " and have the caller pass it in.";
  }

  private static Breach at(Use use, Breach.Kind kind, String message, String repair) {
    String id = kind.rule() + ":" + use.file() + ":" + use.written();
    return new Breach(kind, id, use.from(), use.file(), use.line(), message, repair);
  }

  private static Breach missing(Layer layer, PartRules.Requirement wanted) {
    Breach.Kind kind = Breach.Kind.MUST_CONTAIN;
    return new Breach(
        kind,
        kind.rule() + ":" + layer.id() + ":" + wanted.glob(),
        layer.id(),
        RulesFile.NAME,
        wanted.line(),
        layer.id() + " has no file that matches " + wanted.glob(),
        "Add a file that matches " + wanted.glob() + ".");
  }

  private static Breach noSources() {
    Breach.Kind kind = Breach.Kind.NO_SOURCES;
    return new Breach(
        kind,
        kind.rule(),
        TypeIndex.NO_PART,
        RulesFile.NAME,
        1,
        "no source was read: no part holds a production Java or Kotlin file, so the rules check nothing",
        "Put the code under a source root such as src/main/java, or correct the globs in "
            + RulesFile.NAME
            + ". The step's log names the files that were passed over.");
  }
}
