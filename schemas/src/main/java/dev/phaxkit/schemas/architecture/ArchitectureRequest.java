package dev.phaxkit.schemas.architecture;

import dev.phaxkit.schemas.internal.AskedPaths;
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

  /**
   * Tell whether a path is asked about: itself, through a folder above it, or as part of the whole.
   */
  public boolean covers(String path) {
    return isWholeRepository() || AskedPaths.hold(files, path);
  }

  /**
   * Tell whether a part belongs in the answer, because it could hold a file that is asked about.
   */
  public boolean covers(Part part) {
    return isWholeRepository()
        || part.globs().stream().anyMatch(glob -> AskedPaths.reach(files, glob));
  }
}
