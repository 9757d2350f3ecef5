package dev.phaxkit.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Read the versioned JSON files that phax keeps for itself. */
public final class StoredJson {
  private StoredJson() {}

  /** Read a file whose {@code version} may be at most the one given. */
  public static <T> T read(Path file, int newest, Function<Fields, T> reader) {
    Object json;
    try {
      json = Json.parseFile(Files.readAllBytes(file));
    } catch (IOException e) {
      throw damaged(file, "cannot read " + UserFiles.describe(e));
    } catch (InvalidJsonException e) {
      throw damaged(file, e.reason());
    }
    if (json instanceof Map<?, ?> map
        && map.get("version") instanceof Long found
        && found > newest) {
      throw new PhaxException(
          ExitCode.FAILURE,
          "%s is in format version %s, and this phax reads up to version %s: use a newer phax"
              .formatted(file, found, newest));
    }
    Function<Fields, T> versioned =
        fields -> {
          fields.get("version").integer(1, newest);
          return reader.apply(fields);
        };
    Reading<T> reading = Reading.of(json, UnknownKeys.REFUSED, root -> root.object(versioned));
    return reading.value().orElseThrow(() -> damaged(file, reading.problems().get(0).toString()));
  }

  /** Replace a file atomically. */
  public static void write(Path file, int version, Map<String, Object> fields) throws IOException {
    Map<String, Object> json = Json.object("version", (long) version);
    json.putAll(fields);
    Files.createDirectories(requireNonNull(file.getParent()));
    Disk.replace(file, Json.pretty(json).getBytes(UTF_8));
  }

  /** Read an object whose values are all of one kind. An absent or null one is empty. */
  public static <T> Map<String, T> map(Fields fields, String key, Function<Node, T> reader) {
    return fields
        .find(key)
        .map(node -> node.orNull(map -> map.object(all -> all.each(reader))))
        .orElse(Map.of());
  }

  public static PhaxException damaged(Path file, String why) {
    return new PhaxException(
        ExitCode.FAILURE,
        file + " is damaged: " + why,
        List.of("Repair it, or remove the run with phax clean, which keeps its branches."));
  }
}
