package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code $schema} URL: a format, and the release whose shape a document is written in. */
public record Stamp(String format, Release release) {
  public static final String KEY = "$schema";
  private static final String PREFIX = "https://docs.phax.run/schemas/";
  private static final String SUFFIX = ".json";

  public static Optional<Stamp> parse(String url) {
    if (!url.startsWith(PREFIX) || !url.endsWith(SUFFIX)) {
      return Optional.empty();
    }
    String[] parts = url.substring(PREFIX.length(), url.length() - SUFFIX.length()).split("/", 3);
    return parts.length != 2 || parts[0].isEmpty()
        ? Optional.empty()
        : Release.parse(parts[1]).map(release -> new Stamp(parts[0], release));
  }

  public String url() {
    return PREFIX + format + "/" + release + SUFFIX;
  }

  /** Say why a phax of the running release, which reads this shape, refuses a document's stamp. */
  Optional<String> refusal(@Nullable Object written, Release running) {
    if (written == null) {
      return Optional.of("is missing");
    }
    Stamp stamp = written instanceof String url ? parse(url).orElse(null) : null;
    if (stamp == null) {
      return Optional.of(Node.describe(written) + " is not a phax schema URL");
    }
    if (!stamp.format.equals(format)) {
      return Optional.of("names another format, " + Text.quote(stamp.format) + ", not " + format);
    }
    if (stamp.release.isAfter(running)) {
      return Optional.of("release " + stamp.release + " is newer than this phax, " + running);
    }
    if (release.isAfter(stamp.release)) {
      return Optional.of("release " + stamp.release + " is an older shape than " + release);
    }
    return Optional.empty();
  }
}
