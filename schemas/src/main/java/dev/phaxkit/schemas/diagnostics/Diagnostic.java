package dev.phaxkit.schemas.diagnostics;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** One finding of a diagnostics gate step. */
public sealed interface Diagnostic {
  /** Return the name of the rule that is broken. */
  String rule();

  /** Return where it is broken. */
  Location location();

  /** Return what is wrong. */
  String message();

  /** Return what the agent should do about it. */
  String repair();

  /** A rule that must hold in every phase, so it fails the step at once. */
  record Invariant(String rule, Location location, String message, String repair)
      implements Diagnostic {
    public Invariant {
      requireNonNull(rule, "rule");
      requireNonNull(location, "location");
      requireNonNull(message, "message");
      requireNonNull(repair, "repair");
    }
  }

  /** Work still owed, which fails the step once all its scopes, at least one, are closed. */
  record Completion(
      String rule, Location location, String message, String repair, List<String> scopes)
      implements Diagnostic {
    public Completion {
      requireNonNull(rule, "rule");
      requireNonNull(location, "location");
      requireNonNull(message, "message");
      requireNonNull(repair, "repair");
      scopes = List.copyOf(scopes);
      if (scopes.isEmpty()) {
        throw new IllegalArgumentException("The completion " + rule + " needs at least one scope");
      }
    }
  }
}
