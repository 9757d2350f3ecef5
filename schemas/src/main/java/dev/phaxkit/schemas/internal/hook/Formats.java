package dev.phaxkit.schemas.internal.hook;

import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every format that a hook has ever used, for tools that look one up by name. */
public final class Formats {
  public static final List<Format<?>> ALL =
      Hooks.ALL.stream()
          .flatMap(hook -> hook.eras().stream())
          .flatMap(era -> era.exchanges().stream())
          .flatMap(exchange -> Stream.<Format<?>>of(exchange.request(), exchange.answer()))
          .distinct()
          .toList();

  private Formats() {}

  /**
   * Return the newest shape of a format that a release knows. A format with no stamp has had only
   * one shape, which is returned for any release.
   */
  public static Optional<Format<?>> find(String name, Release release) {
    return ALL.stream()
        .filter(format -> format.name().equals(name))
        .filter(format -> format.url().isEmpty() || !format.release().isAfter(release))
        .max(Comparator.comparing(format -> format.release()));
  }
}
