package dev.phaxkit.schemas;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A phase of a plan, as providers see it.
 *
 * @param id such as {@code phase-01}
 * @param files the files it creates, then those it edits, without the optional ones
 */
public record PlannedPhase(String id, List<String> files) {
  public PlannedPhase {
    requireNonNull(id, "id");
    files = List.copyOf(files);
  }

  /** Describe a phase by its id and files. */
  public static PlannedPhase of(String id, String... files) {
    return new PlannedPhase(id, List.of(files));
  }
}
