package dev.phaxkit.core.render;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Bound;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;

/** Write the {@code ## Bounds} section. */
public final class BoundsRenderer {
  /** Where the parts came from, which decides how a missing one is marked. */
  public enum Source {
    NO_PROVIDER,
    WHOLE_REPOSITORY,
    SOME_PATHS
  }

  private BoundsRenderer() {}

  /** Return the section, with no final newline. */
  public static String render(List<ResolvedBound> bounds, Source source) {
    StringBuilder text =
        new StringBuilder("## Bounds (phax.json `assignments`; the first match governs)");
    for (ResolvedBound each : bounds) {
      text.append("\n- ").append(each.label()).append(' ').append(target(each, source));
      text.append(": ").append(Text.oneLine(each.bound().model()));
      text.append(", ").append(each.bound().efforts());
    }
    return text.toString();
  }

  private static String target(ResolvedBound resolved, Source source) {
    if (!(resolved.bound().target() instanceof Bound.NamedPart named)) {
      return "globs " + Markdown.codes(resolved.globs());
    }
    Part part = resolved.part();
    String detail =
        part == null
            ? mark(named.id(), source)
            : Text.oneLine(part.name()) + " (" + Markdown.codes(part.globs()) + ")";
    return "part " + named.id() + " — " + detail;
  }

  private static String mark(String id, Source source) {
    return switch (source) {
      case NO_PROVIDER -> "(unresolved: no architecture provider)";
      case WHOLE_REPOSITORY -> "(unresolved: the report has no part " + id + ")";
      case SOME_PATHS -> "(not in this report: run `phax architecture` with no path for its globs)";
    };
  }
}
