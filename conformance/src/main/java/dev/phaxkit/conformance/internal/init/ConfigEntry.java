package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A provider's entry in phax.json. */
record ConfigEntry(HookSpec hook, String command) {
  private static final String PROFILES = "gateProfiles";

  /** Return a valid config's text with this entry added. */
  String addTo(String text) {
    Map<?, ?> config = parse(text);
    if (hook.configKey().isEmpty()) {
      return addStep(text, (Map<?, ?>) config.get(PROFILES));
    }
    String key = Json.compact(hook.configKey().get());
    if (config.containsKey(hook.configKey().get())) {
      throw new CannotTestException(
          "phax.json already declares " + key + ": remove that entry to replace it");
    }
    return JsonText.append(text, List.of(), key + ": { " + fields() + " }");
  }

  /** Tell whether phax will run this entry. It will not if another config file overrides it. */
  boolean isInForce(Workspace checkout) {
    return ConfigFiles.load(checkout).providers(hook).stream()
        .anyMatch(found -> found.text().equals(command));
  }

  // A step goes last in the first profile, which phax uses unless a plan names another.
  private String addStep(String text, @Nullable Map<?, ?> profiles) {
    String step =
        "{ %s, \"surface\": \"structural\", \"firing\": \"every-phase\", \"output\": \"%s\" }"
            .formatted(fields(), hook.id());
    String profile = "\"default\": [\n\t" + step + "\n]";
    if (profiles == null) {
      String section = "\"" + PROFILES + "\": {\n\t" + profile.replace("\n", "\n\t") + "\n}";
      return JsonText.append(text, List.of(), section);
    }
    if (profiles.isEmpty()) {
      return JsonText.append(text, List.of(PROFILES), profile);
    }
    Map.Entry<?, ?> first = profiles.entrySet().iterator().next();
    if (((List<?>) first.getValue())
        .stream().anyMatch(each -> command.equals(((Map<?, ?>) each).get("command")))) {
      throw new CannotTestException("phax.json already has the gate step " + Text.quote(command));
    }
    return JsonText.append(text, List.of(PROFILES, first.getKey().toString()), step);
  }

  /** Return the command, and any other keys that this hook's starter wants, as JSON members. */
  private String fields() {
    Map<Object, Object> fields = new LinkedHashMap<>(Map.of("command", command));
    HookResources.find(hook, "config-keys.json").map(ConfigEntry::parse).ifPresent(fields::putAll);
    return fields.entrySet().stream()
        .map(field -> Json.compact(field.getKey()) + ": " + Json.compact(field.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static Map<?, ?> parse(String text) {
    try {
      return (Map<?, ?>) Json.parseFile(text.getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      throw new CannotTestException("phax.json is not valid JSON: " + e.reason());
    }
  }
}
