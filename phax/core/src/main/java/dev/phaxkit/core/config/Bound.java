package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;
import java.util.Optional;

/** One entry of {@code assignments}: the model and efforts allowed on some files. */
public record Bound(Target target, String model, Effort min, Effort max) {
  /** The files that a bound governs. */
  public sealed interface Target {}

  public record NamedPart(String id) implements Target {}

  public record Globs(List<String> globs) implements Target {}

  /** Return {@code low}, or {@code medium–high}. */
  public String efforts() {
    return min == max ? min.toString() : min + "–" + max;
  }

  static Bound read(Fields bound) {
    Target target = readTarget(bound);
    String model = bound.text("model");
    Node effort = bound.get("effort");
    return effort.object(
        range -> {
          Effort min = range.get("min").constant(Effort.values());
          Node written = range.get("max");
          Effort max = written.constant(Effort.values());
          if (min.compareTo(max) > 0 && written.raw().equals(max.toString())) {
            effort.refuse("min (" + min + ") comes after max (" + max + ")");
          }
          return new Bound(target, model, min, max);
        });
  }

  private static Target readTarget(Fields bound) {
    Optional<String> kind = bound.get("kind").oneOf(List.of("part", "globs"));
    if (kind.isEmpty()) {
      bound.ignoreRest();
      return new Globs(List.of());
    }
    return kind.get().equals("part")
        ? new NamedPart(bound.get("part").text(ArchitectureFormat::idProblem))
        : new Globs(ArchitectureFormat.readGlobs(bound.get("globs")));
  }
}
