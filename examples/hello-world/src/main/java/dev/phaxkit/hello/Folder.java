package dev.phaxkit.hello;

import dev.phaxkit.schemas.PlannedPhase;
import java.util.List;

/** A part of the repository, which is also a scope. */
enum Folder {
  CORE("core", "src/core", "The wording of each message."),
  CLI("cli", "src/cli", "The program, which reads arguments and prints."),
  DOCS("docs", "docs", "The documentation.");

  final String id;
  final String path;
  final String description;

  Folder(String id, String path, String description) {
    this.id = id;
    this.path = path;
    this.description = description;
  }

  boolean holds(String file) {
    return isWithin(file, path);
  }

  /** Tell whether a file or directory is in this folder, or above it. */
  boolean overlaps(String other) {
    return holds(other) || isWithin(path, other);
  }

  boolean isPlannedIn(List<PlannedPhase> phases) {
    return phases.stream().anyMatch(phase -> phase.files().stream().anyMatch(this::holds));
  }

  static boolean isWithin(String path, String ancestor) {
    return path.equals(ancestor) || path.startsWith(ancestor + "/");
  }
}
