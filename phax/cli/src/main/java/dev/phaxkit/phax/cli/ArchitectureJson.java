package dev.phaxkit.phax.cli;

import dev.phaxkit.core.config.Bound;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.Map;

/** Write what {@code phax architecture --json} prints. */
public final class ArchitectureJson {
  private ArchitectureJson() {}

  public static String render(
      ArchitectureRequest request, ArchitectureReport report, List<Bound> bounds) {
    Map<String, Object> document = Json.object();
    document.put("kind", "report");
    document.put("report", ArchitectureFormat.REPORT.write(report));
    document.put("bounds", assignments(bounds));
    document.put("scoped", !request.isWholeRepository());
    return Json.pretty(document);
  }

  public static String renderNoProvider(List<Bound> bounds) {
    Map<String, Object> document = Json.object();
    document.put("kind", "no-provider");
    document.put("bounds", assignments(bounds));
    return Json.pretty(document);
  }

  private static Object assignments(List<Bound> bounds) {
    return bounds.isEmpty() ? Json.NULL : bounds.stream().map(ArchitectureJson::entry).toList();
  }

  private static Map<String, Object> entry(Bound bound) {
    Map<String, Object> entry = Json.object();
    if (bound.target() instanceof Bound.NamedPart part) {
      entry.put("kind", "part");
      entry.put("part", part.id());
    } else if (bound.target() instanceof Bound.Globs globs) {
      entry.put("kind", "globs");
      entry.put("globs", globs.globs());
    }
    entry.put("model", bound.model());
    Map<String, Object> effort = Json.object();
    effort.put("min", bound.min().toString());
    effort.put("max", bound.max().toString());
    entry.put("effort", effort);
    return entry;
  }
}
