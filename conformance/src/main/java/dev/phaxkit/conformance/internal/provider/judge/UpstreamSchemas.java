package dev.phaxkit.conformance.internal.provider.judge;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where upstream's JSON Schemas and this project's readers differ about an answer. */
final class UpstreamSchemas {
  private UpstreamSchemas() {}

  /** Return what upstream refuses in an answer that this phax takes. */
  static List<Problem> problems(Format<?> format, Object answer) {
    List<Problem> problems = new ArrayList<>();
    if (format.url().isPresent()
        && answer instanceof Map<?, ?> fields
        && fields.get(Stamp.KEY) instanceof String url
        && Stamp.parse(url).filter(stamp -> !stamp.url().equals(url)).isPresent()) {
      problems.add(new Problem(Stamp.KEY, "has a leading zero in its release"));
    }
    List<Part> parts =
        format.equals(ArchitectureFormat.REPORT)
            ? ArchitectureFormat.REPORT
                .read(answer)
                .value()
                .map(ArchitectureReport::parts)
                .orElse(List.of())
            : List.of();
    for (int part = 0; part < parts.size(); part++) {
      List<String> globs = parts.get(part).globs();
      for (int glob = 0; glob < globs.size(); glob++) {
        if (globs.get(glob).contains("`") || globs.get(glob).contains("\n")) {
          problems.add(
              new Problem(
                  "parts[" + part + "].globs[" + glob + "]",
                  Text.quote(globs.get(glob)) + " has a backtick or a newline"));
        }
      }
    }
    return problems;
  }

  /** Upstream's line numbers have no maximum, so one above this phax's is read as that maximum. */
  static Object withReadableLines(Object json) {
    if (json instanceof List<?> items) {
      return items.stream().map(UpstreamSchemas::withReadableLines).toList();
    }
    if (!(json instanceof Map<?, ?> fields)) {
      return json;
    }
    Map<Object, Object> copy = new LinkedHashMap<>();
    fields.forEach(
        (key, value) ->
            copy.put(
                key,
                key.equals("line") || key.equals("lines")
                    ? lowered(value)
                    : withReadableLines(value)));
    return copy;
  }

  private static Object lowered(Object lines) {
    if (lines instanceof List<?> ends) {
      boolean backwards =
          ends.size() == 2
              && ends.get(0) instanceof Number start
              && ends.get(1) instanceof Number end
              && start.doubleValue() > end.doubleValue();
      return backwards ? lines : ends.stream().map(UpstreamSchemas::lowered).toList();
    }
    return lines instanceof Number line
            && line.doubleValue() > Integer.MAX_VALUE
            && line.doubleValue() % 1 == 0
        ? (Object) (long) Integer.MAX_VALUE
        : lines;
  }
}
