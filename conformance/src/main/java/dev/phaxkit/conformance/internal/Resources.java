package dev.phaxkit.conformance.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.json.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Function;

/** Read the data files that are packaged with the kit. */
public final class Resources {
  private Resources() {}

  public static String text(String absoluteName) {
    try (InputStream input = Resources.class.getResourceAsStream(absoluteName)) {
      return new String(requireNonNull(input, absoluteName).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T json(String absoluteName, Function<Fields, T> reader) {
    return Documents.read(text(absoluteName).getBytes(UTF_8), absoluteName, reader);
  }
}
