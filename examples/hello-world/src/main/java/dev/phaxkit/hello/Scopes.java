package dev.phaxkit.hello;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.List;
import java.util.stream.Stream;

/** Say that a folder's scope is closed once no later phase plans a file in it. */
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
