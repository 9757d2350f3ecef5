package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.phax.facade.PhaxCheckout;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A provider's entry in phax.json. */
record ConfigEntry(Hook hook, String command) {
  private static final String PROFILES = "gateProfiles";

  static boolean isGateStep(Hook hook) {
    return hook == Hook.DIAGNOSTICS || hook == Hook.GATE_REPORT;
  }

  /** Return a valid config's text with this entry added. */
  String addTo(String text) {
    Map<?, ?> config = parse(text);
    if (isGateStep(hook)) {
      return addStep(text, (Map<?, ?>) config.get(PROFILES));
    }
    if (config.containsKey(key().configKey().orElseThrow())) {
      throw new CannotTestException(
          "phax.json already declares \""
              + key().configKey().orElseThrow()
              + "\": remove that entry to replace it");
    }
    String push = hook == Hook.BRIEF ? ", \"push\": \"findings-and-rules\"" : "";
    return JsonText.append(
        text,
        List.of(),
        "\"" + key().configKey().orElseThrow() + "\": { " + commandField() + push + " }");
  }

  /** Tell whether phax will run this entry, which a higher config layer can hide. */
  boolean isInForce(PhaxCheckout checkout) {
    return checkout.providers(Hooks.withId(hook.toString()).orElseThrow()).stream()
        .anyMatch(found -> found.text().equals(command));
  }

  // A step goes last in the first profile, which is the one that phax uses.
  private String addStep(String text, @Nullable Map<?, ?> profiles) {
    String step =
        "{ %s, \"surface\": \"structural\", \"firing\": \"every-phase\", \"output\": \"%s\" }"
            .formatted(commandField(), hook);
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

  private HookSpec key() {
    return Hooks.withId(hook.toString()).orElseThrow();
  }

  private String commandField() {
    return "\"command\": " + Json.compact(command);
  }

  private static Map<?, ?> parse(String text) {
    try {
      return (Map<?, ?>) Json.parseFile(text.getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      throw new CannotTestException("phax.json is not valid JSON: " + e.reason());
    }
  }
}
