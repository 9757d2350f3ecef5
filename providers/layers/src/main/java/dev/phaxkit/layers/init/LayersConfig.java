package dev.phaxkit.layers.init;

import dev.phaxkit.layers.rules.RulesText;
import dev.phaxkit.sdk.ConfigText;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.JsonValue;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Add phax-layers to a phax.json. All that the file holds stays as it is. */
public final class LayersConfig {
  private static final String FILE = "phax.json";
  private static final List<Map.Entry<String, String>> HOOKS =
      List.of(
          Map.entry("architecture", "architecture"),
          Map.entry("orient", "orient"),
          Map.entry("scopes", "scopes"),
          Map.entry("planAuditor", "plan-auditor"),
          Map.entry("brief", "brief"));
  private static final String STEP =
      "{ \"command\": \"phax-layers gate-report\", \"surface\": \"structural\", \"firing\":"
          + " \"every-phase\", \"output\": \"gate-report\", \"input\": \"gate-request\" }";
  private static final Pattern GATE_COMMAND =
      Pattern.compile("phax-layers\\s+(?:gate-report|diagnostics)\\b");

  private final Path file;
  private final List<String> added = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();
  private ConfigText config;

  private LayersConfig(Path file, String text) {
    this.file = file;
    this.config = ConfigText.of(text);
    for (Map.Entry<String, String> hook : HOOKS) {
      JsonValue declared = config.json().get(hook.getKey());
      if (!declared.isPresent()) {
        config =
            config.withKey(
                hook.getKey(), "{ \"command\": \"phax-layers " + hook.getValue() + "\" }");
        added.add(hook.getKey());
      } else if (!declared.toString().contains("phax-layers")) {
        kept.add(hook.getKey());
      }
    }
    if (config.stepCommands().stream().noneMatch(command -> GATE_COMMAND.matcher(command).find())) {
      config = config.withStep(STEP, "layers");
      added.add("a step in the gate profile " + config.json().get("gateProfiles").keys().get(0));
    }
  }

  /** Return a whole config with nothing but these entries. */
  public static String document() {
    return new LayersConfig(Path.of(FILE), "{\n}\n").config.text();
  }

  /** Work out what the nearest phax.json lacks, or else a new one at the root. */
  static LayersConfig plan(Path directory, Path root) throws IOException {
    for (Path folder = directory.toRealPath();
        folder != null && folder.startsWith(root);
        folder = folder.getParent()) {
      Path file = folder.resolve(FILE);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        return new LayersConfig(file, textOf(file));
      }
    }
    String name = RulesText.quote(String.valueOf(root.getFileName()));
    return new LayersConfig(
        root.resolve(FILE), "{\n  \"version\": 1,\n  \"name\": " + name + "\n}\n");
  }

  private static String textOf(Path file) throws IOException {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new DeclineException(FILE + " is not saved as UTF-8. Nothing was written");
    }
  }

  /** Write the file, and say what changed. */
  List<String> save() throws IOException {
    List<String> lines = new ArrayList<>();
    if (added.isEmpty()) {
      lines.add(FILE + " needs no new entry.");
    } else {
      Files.writeString(file, config.text());
      lines.add("Added to " + FILE + ": " + String.join(", ", added) + ".");
    }
    if (!kept.isEmpty()) {
      lines.add("Kept the other providers that it has for: " + String.join(", ", kept) + ".");
    }
    return lines;
  }
}
