package dev.phaxkit.conformance.internal.releases;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Formats;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.json.Fields;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The release table, read from {@code releases.json}. */
public final class ReleaseTable {
  private static final ReleaseTable TABLE =
      Resources.json("/dev/phaxkit/conformance/releases.json", ReleaseTable::new);

  private final List<Release> releases;
  private final Map<String, List<Era>> eras;

  private ReleaseTable(Fields table) {
    releases = table.get("releases").list(Era::release);
    eras =
        table
            .get("hooks")
            .object(hooks -> hooks.each(n -> n.nonEmptyList(e -> e.object(Era::read))));
  }

  /** Parse a release that lies within the table. A patch release speaks as its minor does. */
  public static Release known(String text) {
    Release first = TABLE.releases.get(0);
    Release last = TABLE.releases.get(TABLE.releases.size() - 1);
    return Release.parse(text)
        .filter(release -> !first.isAfter(release) && !release.isAfter(last))
        .orElseThrow(
            () ->
                new CannotTestException(
                    Text.quote(text)
                        + " is not a release that the kit knows: give X.Y.Z, from "
                        + first
                        + " to "
                        + last));
  }

  public static List<Era> eras(Hook hook) {
    return requireNonNull(TABLE.eras.get(hook.toString()));
  }

  /** Return how an upstream release reads a hook's answers, if it has the hook at all. */
  public static Optional<Era> era(Hook hook, Release release) {
    return eras(hook).stream().filter(era -> era.holds(release)).findFirst();
  }

  /** Return the format in which this project's phax reads a hook's answers. */
  public static Format<?> ownFormat(Hook hook) {
    Era era = era(hook, Release.CURRENT).orElse(eras(hook).get(0));
    return Formats.find(era.answer(), Release.CURRENT).orElseThrow();
  }

  /** Return the releases at which some hook came, changed or went. */
  public static List<Release> turningPoints() {
    return TABLE.releases.stream()
        .filter(
            release ->
                TABLE.eras.values().stream()
                    .flatMap(List::stream)
                    .anyMatch(era -> release.equals(era.from()) || release.equals(era.until())))
        .toList();
  }

  /** Say why a release lacks a hook, and what to use there instead. */
  public static String absence(Hook hook, Release release) {
    List<Era> all = eras(hook);
    Era last = all.get(all.size() - 1);
    if (all.get(0).from().isAfter(release)) {
      return hook + " came in " + all.get(0).from();
    }
    return hook + " was dropped in " + last.until() + ": move to " + last.moveTo();
  }
}
