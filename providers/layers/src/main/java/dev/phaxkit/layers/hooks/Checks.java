package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Breach;
import dev.phaxkit.layers.model.Breaches;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Report breaches at a gate, in either of its two formats. */
public final class Checks {
  private Checks() {}

  /** Report every breach. A file that did not parse fails nothing, so it goes to the log. */
  public static List<Diagnostic> diagnostics(Codebase repository, Consumer<String> log) {
    Dependencies dependencies = new Dependencies(repository);
    unparsed(dependencies).forEach(log);
    return Breaches.in(repository, dependencies).stream().map(Checks::diagnostic).toList();
  }

  /** Report the breaches that are due. Without a request, all are. */
  public static GateReport report(Codebase repository, Optional<GateRequest> request) {
    Dependencies dependencies = new Dependencies(repository);
    Set<String> closed =
        ScopesHook.closed(repository, request.map(GateRequest::laterPhases).orElse(List.of()));
    return new GateReport.Checked(
        Breaches.in(repository, dependencies).stream()
            .filter(breach -> breach.isDue(closed))
            .map(breach -> finding(repository, breach))
            .toList(),
        unparsed(dependencies)
            .map(note -> new GateReport.ReviewNote("phax-layers", note))
            .toList());
  }

  static Finding finding(Codebase repository, Breach breach) {
    return Finding.of(
            breach.id(),
            breach.kind().rule(),
            Span.of(breach.file(), breach.line()),
            Words.line(breach.message()))
        .withGuide(breach.repair(), repository.hasRules() ? RulesFile.NAME : breach.file());
  }

  private static Diagnostic diagnostic(Breach breach) {
    String rule = breach.kind().rule();
    Location location = Location.of(breach.file(), breach.line());
    return breach.kind() == Breach.Kind.MUST_CONTAIN
        ? new Diagnostic.Completion(
            rule, location, breach.message(), breach.repair(), List.of(breach.part()))
        : new Diagnostic.Invariant(rule, location, breach.message(), breach.repair());
  }

  private static Stream<String> unparsed(Dependencies dependencies) {
    return dependencies.unparsed().stream()
        .map(
            source ->
                Words.line(
                    source.file()
                        + " did not parse in full ("
                        + source.problem().orElseThrow()
                        + "), so a use in it may be missed"));
  }
}
