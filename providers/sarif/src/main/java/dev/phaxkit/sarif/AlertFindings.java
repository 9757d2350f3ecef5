package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.Alert;
import dev.phaxkit.sarif.log.AlertPlace;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.FindingIds;
import dev.phaxkit.sdk.WorkTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a linter's alerts into phax's findings. */
final class AlertFindings {
  /** A finding must name a file. For one that has none, this is where the step is declared. */
  private static final Span NOWHERE = Span.of("phax.json");

  private static final int MAX_MESSAGE = 1000;
  private static final int MAX_RELATED = 10;

  private final WorkTree tree;
  private final FilePlacer placer;
  private final FindingIds ids;

  AlertFindings(WorkTree tree, FilePlacer placer) {
    this.tree = tree;
    this.placer = placer;
    this.ids = FindingIds.in(tree);
  }

  /** Make an alert's finding. Equal alerts are numbered, so ask in the same order each time. */
  Finding of(Alert alert) {
    Optional<Span> span = placer.span(alert.place());
    String text = text(alert);
    String message = alert.helpUri().isBlank() ? text : text + " (" + alert.helpUri() + ")";
    if (span.isEmpty()) {
      String uri = alert.place().uri();
      message +=
          uri.isEmpty()
              ? " [The linter named no file for this.]"
              : " [The linter placed this at " + uri + ", which is no file of the working tree.]";
    }
    List<Finding.Related> related = new ArrayList<>();
    for (AlertPlace place : alert.related()) {
      Optional<Span> there = placer.span(place);
      if (there.isPresent() && related.size() < MAX_RELATED) {
        String why = place.why().isBlank() ? "also involved" : tidy(place.why());
        related.add(new Finding.Related(there.get(), why));
      }
    }
    Span location = span.orElse(NOWHERE);
    return new Finding(
        ids.next(alert.rule(), location, text), alert.rule(), location, message, related, null);
  }

  String text(Alert alert) {
    return alert.message().isBlank() ? alert.rule() : tidy(alert.message());
  }

  /** Shorten a message, and make it the same in every checkout of the repository. */
  private String tidy(String message) {
    String text = tree.withoutRoot(message);
    if (text.contains("\n\tat ")) {
      // Checkstyle reports a syntax error with a Java stack trace, whose last cause has the line.
      text = text.replaceAll("\\n\\t(?:at |\\.\\.\\. ).*", "");
    }
    text = text.isBlank() ? message : text.strip();
    return text.length() <= MAX_MESSAGE || text.codePointCount(0, text.length()) <= MAX_MESSAGE
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_MESSAGE)) + "…";
  }
}
