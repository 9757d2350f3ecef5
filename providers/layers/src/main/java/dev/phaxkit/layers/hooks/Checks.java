package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Breach;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Report breaches at a gate, in either of its two formats. */
public final class Checks {
  private Checks() {}

  /** Report every breach. This format has no review notes, so they go only to the log. */
  public static List<Diagnostic> diagnostics(Codebase repository, Consumer<String> log)
      throws IOException, InterruptedException {
    Inspection inspection = Inspection.of(repository, Optional.empty());
    new ReviewNotes(repository, inspection).inFull().forEach(log);
    return inspection.breaches().stream().map(Checks::diagnostic).toList();
  }

  /** Report the breaches that are due. Without a request, all are. */
  public static GateReport report(
      Codebase repository, Optional<GateRequest> request, Consumer<String> log)
      throws IOException, InterruptedException {
    Inspection inspection = Inspection.of(repository, request);
    Set<String> closed =
        ScopesHook.closed(repository, request.map(GateRequest::laterPhases).orElse(List.of()));
    ReviewNotes notes = new ReviewNotes(repository, inspection);
    notes.inFull().forEach(log);
    return new GateReport.Checked(
        inspection.breaches().stream()
            .filter(breach -> breach.isDue(closed))
            .map(breach -> finding(repository, breach))
            .toList(),
        notes.inShort().stream()
            .map(note -> new GateReport.ReviewNote("phax-layers", note))
            .toList());
  }

  static Finding finding(Codebase repository, Breach breach) {
    return Finding.of(
            breach.id(),
            breach.kind().rule(),
            Span.of(breach.file(), breach.line()),
            Words.line(breach.message()))
        .withGuide(breach.repair(), repository.rules().exist() ? RulesFile.NAME : breach.file());
  }

  private static Diagnostic diagnostic(Breach breach) {
    String rule = breach.kind().rule();
    Location location = Location.of(breach.file(), breach.line());
    return breach.isCompletion()
        ? new Diagnostic.Completion(
            rule, location, breach.message(), breach.repair(), List.of(breach.part()))
        : new Diagnostic.Invariant(rule, location, breach.message(), breach.repair());
  }
}
