package dev.phaxkit.schemas.architecture;

import java.util.List;

/**
 * What {@code phax architecture} asks.
 *
 * @param files files or directories, relative to the working tree's root, that may not exist yet;
 *     empty (null on the wire) for the whole repository
 */
public record ArchitectureRequest(List<String> files) {
  public ArchitectureRequest {
    files = List.copyOf(files);
  }

  /** Ask about some paths or, given none, about the whole repository. */
  public static ArchitectureRequest of(String... files) {
    return new ArchitectureRequest(List.of(files));
  }

  /** Tell whether no path narrows the question. */
  public boolean isWholeRepository() {
    return files.isEmpty();
  }
}
