package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The finding that gate reports and briefs share. */
public final class FindingFormat {
  private FindingFormat() {}

  static Finding read(Fields finding, Set<String> ids) {
    return new Finding(
        finding.get("id").unique(ids, Node::text),
        finding.text("rule"),
        finding.get("location").object(FindingFormat::readSpan),
        finding.text("message"),
        finding
            .get("related")
            .list(n -> n.object(place -> new Finding.Related(readSpan(place), place.text("why")))),
        readGuide(finding));
  }

  static @Nullable Guide readGuide(Fields owner) {
    return owner
        .get("guide")
        .orNull(n -> n.object(guide -> new Guide(guide.text("summary"), guide.text("read"))));
  }

  private static Span readSpan(Fields place) {
    return new Span(place.text("file"), place.get("lines").orNull(FindingFormat::readLines));
  }

  private static Span.Lines readLines(Node lines) {
    if (!(lines.raw() instanceof List<?> pair) || pair.size() != 2) {
      lines.refuse("must be [start, end] or null");
      return new Span.Lines(1, 1);
    }
    List<Integer> ends = lines.list(line -> line.integer(1, Integer.MAX_VALUE));
    // The list may be shorter than in the document, since reading stops at the limit on problems.
    if (ends.size() < 2) {
      return new Span.Lines(1, 1);
    }
    if (ends.get(0) > ends.get(1)) {
      lines.refuse("must not start after its end");
    }
    return new Span.Lines(ends.get(0), ends.get(1));
  }

  public static Map<String, Object> write(Finding finding) {
    return Json.object(
        "id", finding.id(),
        "rule", finding.rule(),
        "location", writeSpan(finding.location()),
        "message", finding.message(),
        "related", Json.array(finding.related(), FindingFormat::writeRelated),
        "guide", writeGuide(finding.guide()));
  }

  static Object writeGuide(@Nullable Guide guide) {
    return guide == null
        ? Json.NULL
        : Json.object("summary", guide.summary(), "read", guide.read());
  }

  private static Object writeRelated(Finding.Related related) {
    Map<String, Object> json = writeSpan(related.location());
    json.put("why", related.why());
    return json;
  }

  private static Map<String, Object> writeSpan(Span span) {
    Span.Lines lines = span.lines();
    return Json.object(
        "file", span.file(), "lines", lines == null ? null : List.of(lines.start(), lines.end()));
  }
}
