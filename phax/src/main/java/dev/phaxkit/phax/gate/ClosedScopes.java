package dev.phaxkit.phax.gate;

import java.util.Set;

/** Which scopes are closed at a gate. */
public sealed interface ClosedScopes {
  /** The last phase closes them all. */
  record All() implements ClosedScopes {}

  /** The scope provider named these. */
  record Some(Set<String> scopes) implements ClosedScopes {}

  /** It is not the last phase, and there is no scope provider to ask. */
  record Unknown() implements ClosedScopes {}
}
