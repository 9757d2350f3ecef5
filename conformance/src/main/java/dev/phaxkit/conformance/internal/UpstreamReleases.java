package dev.phaxkit.conformance.internal;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The upstream releases that the kit knows, worked out from the hook catalogue. */
public final class UpstreamReleases {
  private UpstreamReleases() {}

  /** List them, oldest first. Upstream has made every minor release, and no patch release. */
  public static List<Release> all() {
    return LongStream.rangeClosed(whereHooksChanged().get(0).minor(), Release.CURRENT.minor())
        .mapToObj(minor -> new Release(0, minor, 0))
        .toList();
  }

  /** List the releases at which some hook was added, changed its formats or was dropped. */
  public static List<Release> whereHooksChanged() {
    return Hooks.ALL.stream()
        .flatMap(hook -> hook.eras().stream())
        .flatMap(era -> Stream.concat(Stream.of(era.from()), era.until().stream()))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * Return what some hooks are at a release, which is equal for two releases that agree on them.
   */
  public static List<?> stateOf(List<HookSpec> hooks, Release release) {
    return hooks.stream()
        .map(hook -> hook.era(new Dialect.Upstream(release)).map(Era::from))
        .toList();
  }

  /** Parse a release from the oldest known to the newest. A patch has its minor's formats. */
  public static Release parse(String text) {
    Release oldest = whereHooksChanged().get(0);
    return (text.equalsIgnoreCase("latest") ? Optional.of(Release.CURRENT) : Release.parse(text))
        .filter(release -> !oldest.isAfter(release) && !release.isAfter(Release.CURRENT))
        .orElseThrow(
            () ->
                new CannotTestException(
                    Text.quote(text)
                        + " is not a release that the kit knows: give latest or X.Y.Z, from "
                        + oldest
                        + " to "
                        + Release.CURRENT));
  }
}
