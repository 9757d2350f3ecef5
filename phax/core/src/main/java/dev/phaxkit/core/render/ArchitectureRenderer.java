package dev.phaxkit.core.render;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Bound;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;

/** Write what {@code phax architecture} prints. */
public final class ArchitectureRenderer {
  private static final String NO_PROVIDER =
      "No architecture provider is configured (\"architecture\" in phax.json): read the architecture"
          + " from the code and its documentation (README, CLAUDE.md or equivalent) instead and"
          + " carry on — this is not a failure of the repository.";

  private ArchitectureRenderer() {}

  public static String render(
      ArchitectureRequest request, ArchitectureReport report, List<Bound> bounds) {
    StringBuilder text = new StringBuilder(Markdown.withoutTrailingNewlines(report.body()));
    if (!report.parts().isEmpty()) {
      text.append("\n\n## Parts");
    }
    for (Part part : report.parts()) {
      text.append("\n\n### ").append(Text.oneLine(part.name()));
      text.append(" (`").append(part.id()).append("`)\n").append(Text.oneLine(part.description()));
      for (String glob : part.globs()) {
        text.append("\n- ").append(Markdown.code(glob));
      }
    }
    BoundsRenderer.Source source =
        request.isWholeRepository()
            ? BoundsRenderer.Source.WHOLE_REPOSITORY
            : BoundsRenderer.Source.SOME_PATHS;
    return text.append(ending(bounds, report.parts(), source)).toString();
  }

  public static String renderNoProvider(List<Bound> bounds) {
    return NO_PROVIDER + ending(bounds, List.of(), BoundsRenderer.Source.NO_PROVIDER);
  }

  private static String ending(List<Bound> bounds, List<Part> parts, BoundsRenderer.Source source) {
    return bounds.isEmpty()
        ? "\n"
        : "\n\n" + BoundsRenderer.render(ResolvedBound.resolve(bounds, parts), source) + "\n";
  }
}
