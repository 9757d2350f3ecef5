package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Say how the hooks' formats differ between two upstream releases. */
final class SchemaDiff {
  private static final List<String> FACETS =
      List.of("type", "const", "enum", "minimum", "minItems", "maxItems", "pattern");

  private SchemaDiff() {}

  static List<String> between(Release from, Release to) {
    List<String> lines = new ArrayList<>();
    for (HookSpec hook : Hooks.ALL) {
      Map<String, Format<?>> before = formats(hook, from);
      Map<String, Format<?>> after = formats(hook, to);
      Set<String> roles = new LinkedHashSet<>(before.keySet());
      roles.addAll(after.keySet());
      roles.forEach(
          role ->
              lines.addAll(
                  compare(
                      hook + " " + role.replaceFirst("\\d+$", ""),
                      before.get(role),
                      after.get(role))));
    }
    return lines.isEmpty()
        ? List.of("No format differs between " + from + " and " + to + ".")
        : lines;
  }

  /**
   * Return a hook's formats by their role, since one that changes shape may change its name too.
   */
  private static Map<String, Format<?>> formats(HookSpec hook, Release release) {
    Map<String, Format<?>> formats = new LinkedHashMap<>();
    List<Exchange<?, ?>> exchanges =
        hook.era(new Dialect.Upstream(release)).map(Era::exchanges).orElse(List.of());
    for (int i = 0; i < exchanges.size(); i++) {
      Format<?> request = exchanges.get(i).request();
      if (!formats.containsValue(request)
          && (request.url().isEmpty() || !request.release().isAfter(release))) {
        formats.put("request" + i, request);
      }
      formats.put("answer" + i, exchanges.get(i).answer());
    }
    return formats;
  }

  private static List<String> compare(
      String role, @Nullable Format<?> old, @Nullable Format<?> now) {
    if (Objects.equals(old, now)) {
      return List.of();
    }
    String event =
        old == null ? now + " came" : now == null ? old + " went" : old + " changed to " + now;
    List<String> lines = new ArrayList<>(List.of(role + ": " + event));
    Map<String, Set<String>> before = fields(old);
    Map<String, Set<String>> after = fields(now);
    before.forEach(
        (path, facets) -> {
          if (!after.containsKey(path)) {
            lines.add("  - " + path);
          } else if (!facets.equals(after.get(path))) {
            lines.add(
                "  ~ %s: was %s; is %s"
                    .formatted(
                        path, String.join(", ", facets), String.join(", ", after.get(path))));
          }
        });
    after.forEach(
        (path, facets) -> {
          if (!before.containsKey(path)) {
            lines.add("  + " + path + ": " + String.join(", ", facets));
          }
        });
    return lines;
  }

  /** Return what a format's schema says of each field, by the field's path. */
  private static Map<String, Set<String>> fields(@Nullable Format<?> format) {
    Map<String, Set<String>> fields = new LinkedHashMap<>();
    if (format != null) {
      SchemaDraft schema = new SchemaDraft(format.schemaResource());
      visit(schema, schema.at(), "", fields);
      fields.remove("");
      // Its pattern only repeats the format's name and release.
      fields.replaceAll((path, facets) -> path.equals(Stamp.KEY) ? Set.of("string") : facets);
    }
    return fields;
  }

  private static void visit(
      SchemaDraft schema, @Nullable Object node, String path, Map<String, Set<String>> fields) {
    if (node instanceof List<?> alternatives) {
      alternatives.forEach(each -> visit(schema, each, path, fields));
    }
    if (!(node instanceof Map<?, ?> keywords)) {
      return;
    }
    Set<String> facets = fields.computeIfAbsent(path, key -> new LinkedHashSet<>());
    for (String facet : FACETS) {
      if (keywords.containsKey(facet)) {
        String value = Json.compact(keywords.get(facet));
        facets.add(
            facet.equals("type")
                ? value.replaceAll("[\"\\[\\]]", "").replace(",", " or ")
                : facet + " " + value);
      }
    }
    if (keywords.get("$ref") instanceof String reference) {
      visit(schema, schema.at(reference.substring(2).split("/", -1)), path, fields);
    }
    if (keywords.get("properties") instanceof Map<?, ?> properties) {
      properties.forEach(
          (key, value) -> {
            String field = path.isEmpty() ? key.toString() : path + "." + key;
            visit(schema, value, field, fields);
            if (keywords.get("required") instanceof List<?> required && !required.contains(key)) {
              fields.computeIfAbsent(field, name -> new LinkedHashSet<>()).add("optional");
            }
          });
    }
    visit(schema, keywords.get("items"), path + "[]", fields);
    Stream.of("oneOf", "anyOf", "allOf", "then", "else")
        .forEach(key -> visit(schema, keywords.get(key), path, fields));
  }
}
