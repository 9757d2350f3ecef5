package dev.phaxkit.conformance.internal.provider.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Validates an answer against the published JSON Schema too, so that a bug in phax's reader cannot
 * pass it.
 */
public final class PublishedSchemas {
  private static final Map<Format<?>, CompletableFuture<Schema>> SCHEMAS =
      new ConcurrentHashMap<>();

  static {
    // The validator logs through SLF4J, which would warn in a user's build that has no log binding.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
  }

  private PublishedSchemas() {}

  /** Load the validator's classes on another core, while the caller does something else. */
  public static void warmUp() {
    Thread loader = new Thread(() -> preload(ArchitectureFormat.REPORT), "phax-warm-up");
    loader.setDaemon(true);
    loader.start();
  }

  static void preload(Format<?> format) {
    SCHEMAS.computeIfAbsent(format, key -> CompletableFuture.supplyAsync(() -> load(key)));
  }

  static List<Problem> problems(Format<?> format, Object answer) {
    preload(format);
    return requireNonNull(SCHEMAS.get(format)).join().validate(node(answer)).stream()
        .map(error -> new Problem(error.getInstanceLocation().toString(), error.getMessage()))
        .toList();
  }

  private static Schema load(Format<?> format) {
    SchemaRegistryConfig english = SchemaRegistryConfig.builder().locale(Locale.ROOT).build();
    return SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12, registry -> registry.schemaRegistryConfig(english))
        .getSchema(node(parse(format.schemaResource())));
  }

  private static Object parse(String resource) {
    try {
      return Json.parse(Resources.text(resource).getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      throw new IllegalStateException(resource, e);
    }
  }

  // Given text, the validator would start a data-binding mapper, which costs more than the
  // validation.
  private static JsonNode node(Object value) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    if (value instanceof Map<?, ?> fields) {
      ObjectNode object = nodes.objectNode();
      fields.forEach((key, field) -> object.set(String.valueOf(key), node(field)));
      return object;
    }
    if (value instanceof List<?> items) {
      return nodes.arrayNode().addAll(items.stream().map(item -> node(item)).toList());
    }
    if (value instanceof Number number) {
      return value instanceof Long whole
          ? nodes.numberNode(whole.longValue())
          : nodes.numberNode(number.doubleValue());
    }
    if (value instanceof Boolean truth) {
      return nodes.booleanNode(truth);
    }
    return value instanceof String text ? nodes.stringNode(text) : nodes.nullNode();
  }
}
