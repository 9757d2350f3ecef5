package dev.phaxkit.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.format.Release;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** This project's own version. It is not the number of the phax release that it speaks. */
public final class Version {
  private Version() {}

  public static String number() {
    try (InputStream file = Version.class.getResourceAsStream("version.txt")) {
      return new String(requireNonNull(file).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String line(String tool) {
    return tool + " " + number() + " (speaks phax release " + Release.CURRENT + ")";
  }
}
