package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.gate.Span;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A path that an answer gives, with the lines that it points at.
 *
 * @param pathField where the answer holds the path, such as {@code findings[0].location.file}
 * @param linesField where it holds the lines, if the span has any
 * @param mustExist false if the answer may mean a file that is missing, or still to be written
 */
record CitedPlace(String pathField, String linesField, Span span, boolean mustExist) {

  /** List the location, the related places and the guide of a finding. */
  static Stream<CitedPlace> of(String field, Finding finding) {
    Stream<CitedPlace> related =
        IntStream.range(0, finding.related().size())
            .mapToObj(i -> of(field + ".related[" + i + "]", finding.related().get(i).location()));
    return Stream.of(
            Stream.of(of(field + ".location", finding.location())),
            related,
            of(field, finding.guide()))
        .flatMap(places -> places);
  }

  /** List the file of a guide, if there is one, without any {@code #section} after its name. */
  static Stream<CitedPlace> of(String owner, @Nullable Guide guide) {
    return Stream.ofNullable(guide)
        .map(present -> Span.of(present.read().replaceFirst("(?<=.)#[^/.]*$", "")))
        .map(file -> new CitedPlace(owner + ".guide.read", "", file, true));
  }

  private static CitedPlace of(String field, Span span) {
    return new CitedPlace(field + ".file", field + ".lines", span, span.lines() != null);
  }

  String path() {
    return span.file();
  }
}
