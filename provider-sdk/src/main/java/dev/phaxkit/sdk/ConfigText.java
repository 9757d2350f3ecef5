package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * The text of a {@code phax.json}, for a provider that adds itself to one. Text is only inserted,
 * in the file's own indentation and line endings, so all that it holds stays as it is.
 *
 * <p>Each method throws {@link DeclineException} if the text does not have a config's shape.
 */
public final class ConfigText {
  private static final String PROFILES = "gateProfiles";
  private static final Pattern FIRST_INDENT = Pattern.compile("\n([ \t]+)\\S");

  private final String text;
  private final JsonValue json;

  private ConfigText(String text) {
    this.text = text;
    this.json =
        JsonValue.parse(
            text.getBytes(UTF_8), problem -> new DeclineException("phax.json: " + problem));
  }

  /** Read a config's text. */
  public static ConfigText of(String text) {
    return new ConfigText(text);
  }

  /** Return the text, with whatever was added. */
  public String text() {
    return text;
  }

  /** Return the config's object. */
  public JsonValue json() {
    return json;
  }

  /** Return the commands of the first gate profile, which phax runs unless a plan names another. */
  public List<String> stepCommands() {
    List<String> names = profileNames();
    List<JsonValue> steps =
        names.isEmpty() ? List.of() : json.get(PROFILES).get(names.get(0)).items();
    return steps.stream().map(step -> step.get("command").text()).toList();
  }

  /** Return this config with a key that it lacks. The value is JSON text. */
  public ConfigText withKey(String key, String value) {
    if (json.keys().contains(key)) {
      throw json.get(key).failure("is there already");
    }
    return append(List.of(), Json.compact(key) + ": " + value);
  }

  /**
   * Return this config with a last step in its first gate profile.
   *
   * @param step JSON text
   * @param newProfile the name of the profile to make if there is none
   */
  public ConfigText withStep(String step, String newProfile) {
    if (!json.get(PROFILES).isPresent()) {
      return withKey(PROFILES, "{}").withStep(step, newProfile);
    }
    if (profileNames().isEmpty()) {
      return append(List.of(PROFILES), Json.compact(newProfile) + ": []")
          .withStep(step, newProfile);
    }
    return append(List.of(PROFILES, profileNames().get(0)), step);
  }

  /** Return this config with a last command in {@code commands.setup}. */
  public ConfigText withSetup(String command) {
    if (!json.get("commands").isPresent()) {
      return withKey("commands", "{}").withSetup(command);
    }
    return json.get("commands").get("setup").isPresent()
        ? append(List.of("commands", "setup"), Json.compact(command))
        : append(List.of("commands"), "\"setup\": []").withSetup(command);
  }

  private List<String> profileNames() {
    return json.get(PROFILES).isPresent() ? json.get(PROFILES).keys() : List.of();
  }

  /** Add a last member to the object or array that some keys lead to. */
  private ConfigText append(List<String> keys, String member) {
    int close = closingOffset(keys);
    String before = text.substring(0, close).stripTrailing();
    String gap = text.substring(before.length(), close);
    Matcher indent = FIRST_INDENT.matcher(text);
    String level = indent.find() ? indent.group(1) : "  ";
    String outer = (text.contains("\r\n") ? "\r\n" : "\n") + level.repeat(keys.size());
    return new ConfigText(
        before
            + (before.endsWith("{") || before.endsWith("[") ? "" : ",")
            + outer
            + level
            + member
            + (gap.contains("\n") ? gap : outer)
            + text.substring(close));
  }

  private int closingOffset(List<String> keys) {
    // A space in place of a byte order mark keeps every offset as it is.
    char[] chars = text.replace('\uFEFF', ' ').toCharArray();
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), chars)) {
      parser.nextToken();
      for (String key : keys) {
        while (!key.replace('\uFEFF', ' ').equals(parser.nextName())) {
          parser.nextToken();
          parser.skipChildren();
        }
        parser.nextToken();
      }
      parser.skipChildren();
      return (int) parser.currentTokenLocation().getCharOffset();
    }
  }
}
