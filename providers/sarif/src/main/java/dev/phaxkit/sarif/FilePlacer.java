package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.AlertPlace;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.WorkTree;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the file of a working tree that a linter means by a path or a URI. */
final class FilePlacer {
  private record Placed(Optional<String> path, boolean exists) {}

  private final WorkTree tree;
  private final Map<String, Placed> placed = new HashMap<>();

  FilePlacer(WorkTree tree) {
    this.tree = tree;
  }

  /** Return the place as a span, or nothing if it is outside the tree. Its file need not exist. */
  Optional<Span> span(AlertPlace place) {
    Optional<String> file = of(place.uri()).path();
    return file.isEmpty()
        ? Optional.empty()
        : Optional.of(
            place.startLine() == 0
                ? Span.of(file.get())
                : Span.of(file.get(), place.startLine(), place.endLine()));
  }

  boolean namesAFile(String uri) {
    return of(uri).exists();
  }

  private Placed of(String uri) {
    return placed.computeIfAbsent(uri, this::place);
  }

  private Placed place(String uri) {
    boolean isRemote = uri.contains("://") && !uri.regionMatches(true, 0, "file:", 0, 5);
    if (uri.isEmpty() || isRemote) {
      return new Placed(Optional.empty(), false);
    }
    Optional<String> found = tree.find(uri);
    return new Placed(found.isPresent() ? found : tree.pathOf(uri), found.isPresent());
  }
}
