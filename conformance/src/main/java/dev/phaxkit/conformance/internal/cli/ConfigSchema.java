package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.schemas.internal.hook.HookSetting;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The JSON Schema of {@code phax.json}: a fixed part, and the keys that the hook catalogue gives.
 */
final class ConfigSchema {
  private static final String FIXED_PART = "/dev/phaxkit/conformance/config-without-hooks.json";

  private ConfigSchema() {}

  static String text() {
    SchemaDraft schema = new SchemaDraft(FIXED_PART);
    Map<String, Object> keys = schema.at("properties");
    List<String> outputs = new ArrayList<>(List.of("log"));
    for (HookSpec hook : Hooks.ALL) {
      hook.configKey()
          .ifPresentOrElse(key -> declare(hook, key, keys), () -> outputs.add(hook.id()));
    }
    schema.at("$defs", "step", "properties", "output").put("enum", outputs);
    return schema.text();
  }

  private static void declare(HookSpec hook, String key, Map<String, Object> keys) {
    long seconds = hook.limit().orElseThrow().toSeconds();
    Map<String, Object> settings =
        Json.object(
            "command",
            Json.object(
                "description",
                "What to run, from the working tree's root. There is no shell. It has "
                    + seconds
                    + " seconds to answer.",
                "$ref",
                "#/$defs/command"));
    for (HookSetting setting : hook.settings()) {
      settings.put(
          setting.key(),
          Json.object(
              "description",
              setting.description(),
              "enum",
              setting.values(),
              "default",
              setting.values().get(0)));
    }
    keys.put(
        key,
        Json.object(
            "description",
            "The " + hook.noun() + ". It is taken whole from the highest layer that declares it.",
            "type",
            "object",
            "required",
            List.of("command"),
            "properties",
            settings,
            "additionalProperties",
            false));
    String replaced = "Not run: \"" + key + "\" has replaced this key.";
    hook.eras().stream()
        .flatMap(era -> era.formerKey().stream())
        .forEach(old -> keys.put(old, Json.object("description", replaced, "deprecated", true)));
  }
}
