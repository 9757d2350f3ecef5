package dev.phaxkit.schemas.brief;

import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.AskedPaths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code phax brief} asks.
 *
 * @param phase the phase under way, or null outside one
 * @param files the paths asked about; inside a phase, empty (null on the wire) means the files that
 *     the phase plans
 */
public record BriefRequest(@Nullable GateRequest phase, List<String> files) {
  public BriefRequest {
    files = List.copyOf(files);
  }

  /** Ask about some paths, outside a phase. */
  public static BriefRequest of(String... files) {
    return new BriefRequest(null, List.of(files));
  }

  /** Return the paths to answer for: those asked about, or else the phase's planned files. */
  public List<String> paths() {
    return files.isEmpty() && phase != null ? phase.plannedFiles() : files;
  }

  /** Tell whether a path is one of {@link #paths}, or lies under one. */
  public boolean covers(String path) {
    return AskedPaths.hold(paths(), path);
  }
}
