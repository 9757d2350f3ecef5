package dev.phaxkit.conformance.internal;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The upstream releases that one {@code --release} names.
 *
 * @param isRange false for one release named alone, in which a hook that is missing is a failure
 */
public record ReleaseSpan(Release first, Release last, boolean isRange) {
  /** Parse {@code X.Y.Z}, {@code latest}, {@code all}, or a range whose ends may be left open. */
  public static ReleaseSpan parse(String text) {
    String[] ends = (text.equalsIgnoreCase("all") ? ".." : text).split("\\.\\.", 2);
    if (ends.length == 1) {
      Release only = UpstreamReleases.parse(text);
      return new ReleaseSpan(only, only, false);
    }
    Release first =
        ends[0].isEmpty() ? UpstreamReleases.all().get(0) : UpstreamReleases.parse(ends[0]);
    Release last = ends[1].isEmpty() ? Release.CURRENT : UpstreamReleases.parse(ends[1]);
    if (first.isAfter(last)) {
      throw new CannotTestException(
          Text.quote(text) + " runs backwards: put the older release first");
    }
    return new ReleaseSpan(first, last, true);
  }

  /** List the releases of some spans, each once and oldest first. */
  public static List<Release> releasesOf(List<ReleaseSpan> spans) {
    return spans.stream().flatMap(span -> span.releases().stream()).distinct().sorted().toList();
  }

  /**
   * Cut some spans into stretches in which nothing changes. The first release of a stretch can
   * stand for it, since a later release accepts every stamp that an earlier one does.
   *
   * @param state gives equal values for two releases between which nothing changed
   */
  public static List<ReleaseSpan> stretches(List<ReleaseSpan> spans, Function<Release, ?> state) {
    Map<Release, ReleaseSpan> stretches = new LinkedHashMap<>();
    for (ReleaseSpan span : spans) {
      Release start = span.first;
      Object last = null;
      for (Release release : span.releases()) {
        Object now = span.isRange ? state.apply(release) : release;
        start = now.equals(last) ? start : release;
        last = now;
        stretches.merge(
            start, new ReleaseSpan(start, release, span.isRange), ReleaseSpan::joinedTo);
      }
    }
    return List.copyOf(stretches.values());
  }

  public List<Release> releases() {
    return Stream.concat(
            Stream.of(first),
            UpstreamReleases.all().stream()
                .filter(each -> each.isAfter(first) && !each.isAfter(last)))
        .toList();
  }

  private ReleaseSpan joinedTo(ReleaseSpan other) {
    return new ReleaseSpan(
        first, other.last.isAfter(last) ? other.last : last, isRange && other.isRange);
  }

  @Override
  public String toString() {
    return first.equals(last) ? first.toString() : first + ".." + last;
  }
}
