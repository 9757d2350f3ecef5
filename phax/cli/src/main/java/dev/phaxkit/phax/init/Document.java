package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.project.ProjectFolder;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import io.github.wasabithumb.jtoml.JToml;
import io.github.wasabithumb.jtoml.except.TomlException;
import io.github.wasabithumb.jtoml.option.JTomlOption;
import io.github.wasabithumb.jtoml.option.JTomlOptions;
import io.github.wasabithumb.jtoml.option.prop.OrderMarkPolicy;
import io.github.wasabithumb.jtoml.value.TomlValue;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A value in a JSON, YAML or TOML file. One that is absent, or of another shape than asked for, is
 * empty.
 */
record Document(@Nullable Object value) {
  /** Read a file in the format that its name shows. A file that is not there is an absent value. */
  static Document read(ProjectFolder folder, String file) {
    if (!folder.has(file)) {
      return new Document(null);
    }
    String text = folder.text(file);
    String format = file.endsWith(".json") ? "JSON" : file.endsWith(".toml") ? "TOML" : "YAML";
    String reason;
    try {
      return new Document(
          switch (format) {
            case "JSON" -> Json.parseFile(text.getBytes(UTF_8));
            case "TOML" ->
                plain(
                    JToml.jToml(
                            JTomlOptions.builder()
                                .set(JTomlOption.READ_BOM, OrderMarkPolicy.IF_PRESENT)
                                .build())
                        .read(new ByteArrayInputStream(text.getBytes(UTF_8))));
            // One buffer for the whole text, so that no surrogate pair is cut in two.
            default ->
                new Load(LoadSettings.builder().setBufferSize(text.length() + 1).build())
                    .loadFromString(text);
          });
    } catch (InvalidJsonException e) {
      reason = e.reason();
    } catch (TomlException | YamlEngineException e) {
      reason = Text.oneLine(String.valueOf(e.getMessage()));
    } catch (StackOverflowError e) {
      reason = "it is nested too deeply";
    }
    throw new PhaxException(
        ExitCode.BAD_INPUT, folder.fromRoot(file) + " is not valid " + format + ": " + reason);
  }

  Document get(String... keys) {
    Object inner = value;
    for (String key : keys) {
      inner = inner instanceof Map<?, ?> map ? map.get(key) : null;
    }
    return new Document(inner);
  }

  boolean isPresent() {
    return value != null;
  }

  String text() {
    return value instanceof String || value instanceof Number || value instanceof Boolean
        ? value.toString()
        : "";
  }

  Map<String, Document> entries() {
    Map<String, Document> entries = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, item) -> entries.put(String.valueOf(key), new Document(item)));
    }
    return entries;
  }

  List<Document> items() {
    return value instanceof List<?> list ? list.stream().map(Document::new).toList() : List.of();
  }

  /** Return the texts of a list, or a lone text as a list of one. */
  List<String> texts() {
    return Stream.concat(Stream.of(this), items().stream())
        .map(Document::text)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static Object plain(TomlValue toml) {
    if (toml.isArray()) {
      List<Object> items = new ArrayList<>();
      toml.asArray().forEach(item -> items.add(plain(item)));
      return items;
    }
    if (toml.isTable()) {
      Map<String, Object> entries = new TreeMap<>();
      toml.asTable()
          .keys(false)
          .forEach(key -> entries.put(key.get(0), plain(requireNonNull(toml.asTable().get(key)))));
      return entries;
    }
    return toml.asPrimitive().asString();
  }
}
