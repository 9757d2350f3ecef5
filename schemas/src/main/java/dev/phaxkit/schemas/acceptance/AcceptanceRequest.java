package dev.phaxkit.schemas.acceptance;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A question about acceptance tests. One phase writes them, marked as expected failures, and a
 * later phase removes the marks and makes them pass. The provider is asked at the gate of each.
 */
public sealed interface AcceptanceRequest {
  /** Return the id of the phase at the gate. */
  String phase();

  /** Return the id of the phase that writes the tests. */
  String acceptancePhase();

  /** Return the full sha of the commit that the writing phase was cut from. */
  String base();

  /** Return the test files that the plan declares. There is at least one. */
  List<String> files();

  /** Asks whether the writing phase has added marked tests that really fail. */
  record Authored(String phase, String acceptancePhase, String base, List<String> files)
      implements AcceptanceRequest {
    public Authored {
      requireNonNull(phase, "phase");
      requireNonNull(acceptancePhase, "acceptancePhase");
      requireNonNull(base, "base");
      files = List.copyOf(files);
    }
  }

  /**
   * Asks whether the tests now pass, with their marks removed and nothing else changed.
   *
   * @param acceptanceCommit the full sha of the writing phase's commit
   */
  record Passed(
      String phase,
      String acceptancePhase,
      String base,
      String acceptanceCommit,
      List<String> files)
      implements AcceptanceRequest {
    public Passed {
      requireNonNull(phase, "phase");
      requireNonNull(acceptancePhase, "acceptancePhase");
      requireNonNull(base, "base");
      requireNonNull(acceptanceCommit, "acceptanceCommit");
      files = List.copyOf(files);
    }
  }
}
