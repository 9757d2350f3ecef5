package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.Optional;

/**
 * The upstream releases to which a case applies.
 *
 * @param until the first release to which it no longer does
 */
record Releases(Optional<Release> from, Optional<Release> until) {
  static final Releases ALL = new Releases(Optional.empty(), Optional.empty());

  static Releases read(Fields range) {
    return new Releases(
        range.find("from").flatMap(Releases::release),
        range.find("until").flatMap(Releases::release));
  }

  boolean hold(Release release) {
    return from.map(first -> !first.isAfter(release)).orElse(true)
        && until.map(end -> end.isAfter(release)).orElse(true);
  }

  private static Optional<Release> release(Node node) {
    Optional<Release> release = Release.parse(node.text());
    if (release.isEmpty()) {
      node.refuse("must be a release, as X.Y.Z");
    }
    return release;
  }
}
