package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.ConfigText;
import dev.phaxkit.sdk.JsonValue;

/** A provider's entry in phax.json. */
record ConfigEntry(HookSpec hook, String command) {
  /** Return a valid config's text with this entry added. */
  String addTo(String text) {
    ConfigText config = ConfigText.of(text);
    if (hook.configKey().isEmpty()) {
      if (config.stepCommands().contains(command)) {
        throw new CannotTestException("phax.json already has the gate step " + Text.quote(command));
      }
      String step =
          "{ %s, \"surface\": \"structural\", \"firing\": \"every-phase\", \"output\": \"%s\" }";
      return config.withStep(step.formatted(fields(), hook.id()), "default").text();
    }
    String key = hook.configKey().get();
    if (config.json().keys().contains(key)) {
      throw new CannotTestException(
          "phax.json already declares " + Text.quote(key) + ": remove that entry to replace it");
    }
    return config.withKey(key, "{ " + fields() + " }").text();
  }

  /** Tell whether phax will run this entry. It will not if another config file overrides it. */
  boolean isInForce(Workspace checkout) {
    return ConfigFiles.load(checkout).providers(hook).stream()
        .anyMatch(found -> found.text().equals(command));
  }

  /** Return the command, and any other keys that this hook's starter wants, as JSON members. */
  private String fields() {
    StringBuilder fields = new StringBuilder("\"command\": " + Json.compact(command));
    JsonValue more =
        ConfigText.of(HookResources.find(hook, "config-keys.json").orElse("{}")).json();
    more.keys().forEach(key -> fields.append(", " + Json.compact(key) + ": " + more.get(key)));
    return fields.toString();
  }
}
