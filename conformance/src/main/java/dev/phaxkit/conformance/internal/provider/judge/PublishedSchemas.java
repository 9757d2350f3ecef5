package dev.phaxkit.conformance.internal.provider.judge;

import static java.util.Objects.requireNonNull;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Validates an answer against the published JSON Schema too, so that a bug in phax's reader cannot
 * pass it.
 */
final class PublishedSchemas {
  private static final Map<Format<?>, CompletableFuture<Schema>> SCHEMAS =
      new ConcurrentHashMap<>();

  private PublishedSchemas() {}

  static void preload(Format<?> format) {
    SCHEMAS.computeIfAbsent(format, key -> CompletableFuture.supplyAsync(() -> load(key)));
  }

  static List<Problem> problems(Format<?> format, Object answer) {
    preload(format);
    return requireNonNull(SCHEMAS.get(format))
        .join()
        .validate(Json.compact(answer), InputFormat.JSON)
        .stream()
        .map(error -> new Problem(error.getInstanceLocation().toString(), error.getMessage()))
        .toList();
  }

  private static Schema load(Format<?> format) {
    SchemaRegistryConfig english = SchemaRegistryConfig.builder().locale(Locale.ROOT).build();
    return SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12, registry -> registry.schemaRegistryConfig(english))
        .getSchema(Resources.text(format.schemaResource()), InputFormat.JSON);
  }
}
