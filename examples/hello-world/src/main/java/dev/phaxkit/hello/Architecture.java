package dev.phaxkit.hello;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.List;

/** Describe the folders that a request touches. */
final class Architecture {
  private static final String BODY =
      """
      # Architecture — hello-world

      Two layers, and the dependency points inward: `src/cli` → `src/core`.
      """;

  private Architecture() {}

  static ArchitectureReport describe(ArchitectureRequest request) {
    List<Part> parts = new ArrayList<>();
    for (Folder folder : Folder.values()) {
      if (request.isWholeRepository() || request.files().stream().anyMatch(folder::overlaps)) {
        parts.add(Part.of(folder.id, folder.id, folder.description, folder.path + "/**"));
      }
    }
    return ArchitectureReport.of(BODY, parts);
  }
}
