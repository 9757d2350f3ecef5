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
 */
record CitedPlace(String pathField, String linesField, Span span, Existence existence) {
  /** What the answer implies about the file being there. */
  enum Existence {
    /** It points at lines of the file, or tells the agent to read it. */
    REQUIRED,
    /** A rule that must always hold is broken by the file as a whole, perhaps by its absence. */
    LIKELY,
    /** The finding may be that the file is missing. */
    OPTIONAL,
    /** It names work still to do, or the files that a rule would govern. */
    UNKNOWN
  }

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
        .map(file -> new CitedPlace(owner + ".guide.read", "", file, Existence.REQUIRED));
  }

  private static CitedPlace of(String field, Span span) {
    return new CitedPlace(
        field + ".file",
        field + ".lines",
        span,
        span.lines() == null ? Existence.OPTIONAL : Existence.REQUIRED);
  }

  String path() {
    return span.file();
  }
}
