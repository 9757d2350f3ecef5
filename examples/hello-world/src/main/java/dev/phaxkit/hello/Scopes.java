package dev.phaxkit.hello;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.List;
import java.util.stream.Stream;

/** Close a folder's scope once no later phase plans a file in it, so that it never opens again. */
final class Scopes {
  private Scopes() {}

  static List<String> closed(ScopesRequest request) {
    List<PlannedPhase> later = request.laterPhases();
    return Stream.of(Folder.values())
        .filter(folder -> !folder.isPlannedIn(later))
        .map(folder -> folder.id)
        .toList();
  }
}
