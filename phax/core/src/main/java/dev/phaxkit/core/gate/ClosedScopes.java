package dev.phaxkit.core.gate;

import java.util.List;
import java.util.Set;

/** Which scopes are closed at a gate. */
public sealed interface ClosedScopes {
  String NO_PROVIDER =
      "no scope provider is configured to say when it is due: add \"scopes\" to phax.json";

  /** The last phase closes them all. */
  record All() implements ClosedScopes {}

  /** The scope provider named these. */
  record Some(Set<String> scopes) implements ClosedScopes {}

  /** It is not the last phase, and no scope provider was asked. */
  record Unknown() implements ClosedScopes {}

  /** Return those of some scopes that are known to be open. */
  default List<String> openAmong(List<String> scopes) {
    return this instanceof Some closed
        ? scopes.stream().filter(scope -> !closed.scopes().contains(scope)).distinct().toList()
        : List.of();
  }
}
