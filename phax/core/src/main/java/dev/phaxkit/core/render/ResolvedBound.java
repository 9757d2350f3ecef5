package dev.phaxkit.core.render;

import dev.phaxkit.core.config.Bound;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A bound together with the part that it names, if the architecture report has that part.
 *
 * @param index its place in {@code assignments}
 */
public record ResolvedBound(int index, Bound bound, @Nullable Part part) {
  public static List<ResolvedBound> resolve(List<Bound> bounds, List<Part> parts) {
    Map<String, Part> byId = new HashMap<>();
    if (!bounds.isEmpty()) {
      parts.forEach(part -> byId.put(part.id(), part));
    }
    List<ResolvedBound> resolved = new ArrayList<>();
    for (Bound bound : bounds) {
      Part part = bound.target() instanceof Bound.NamedPart named ? byId.get(named.id()) : null;
      resolved.add(new ResolvedBound(resolved.size(), bound, part));
    }
    return resolved;
  }

  /** Return {@code assignments[N]}. */
  public String label() {
    return "assignments[" + index + "]";
  }

  /** Return the globs that it governs, which are none while its part is unresolved. */
  public List<String> globs() {
    if (bound.target() instanceof Bound.Globs globs) {
      return globs.globs();
    }
    return part == null ? List.of() : part.globs();
  }
}
