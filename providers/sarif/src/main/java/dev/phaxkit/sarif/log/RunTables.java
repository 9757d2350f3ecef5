package dev.phaxkit.sarif.log;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.sarif.log.RawAlert.RawPlace;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules, artifacts and base URIs of one run, which its alerts refer to by index or by id. */
final class RunTables {
  /** Base URIs may refer to each other, so a faulty log could send the lookup round for ever. */
  private static final int MAX_BASES = 20;

  private final JsonValue tool;
  private final JsonValue artifacts;
  private final JsonValue bases;
  private final Map<String, JsonValue> rulesById = new HashMap<>();
  private final Map<String, SarifLevel> configuredLevels = new HashMap<>();

  RunTables(JsonValue tool, JsonValue artifacts, JsonValue bases, JsonValue invocations) {
    this.tool = tool;
    this.artifacts = artifacts;
    this.bases = bases;
    List<JsonValue> components = tool.get("extensions").itemsOrNone();
    components.add(0, tool.get("driver"));
    for (JsonValue component : components) {
      for (JsonValue rule : component.get("rules").itemsOrNone()) {
        rulesById.putIfAbsent(rule.get("id").textOr(""), rule);
      }
    }
    for (JsonValue override : invocations.get(0).get("ruleConfigurationOverrides").itemsOrNone()) {
      JsonValue descriptor = override.get("descriptor");
      JsonValue indexed =
          tool.get("driver").get("rules").get(descriptor.get("index").integerOr(-1));
      SarifLevel level = SarifLevel.named(override.get("configuration").get("level").textOr(""));
      if (level != null) {
        configuredLevels.put(descriptor.get("id").textOr(indexed.get("id").textOr("")), level);
      }
    }
  }

  String toolName() {
    return tool.get("driver").get("name").textOr("linter");
  }

  Alert resolve(RawAlert raw, Alert.Kind kind) {
    JsonValue component =
        raw.extensionIndex() < 0
            ? tool.get("driver")
            : tool.get("extensions").get(raw.extensionIndex());
    JsonValue rule = component.get("rules").get(raw.ruleIndex());
    if (!rule.isPresent()) {
      rule = rulesById.getOrDefault(raw.ruleId(), JsonValue.ABSENT);
    }
    String id = raw.ruleId().isBlank() ? rule.get("id").textOr(toolName()) : raw.ruleId();
    SarifLevel level = raw.level() == null ? configuredLevel(id, rule) : raw.level();
    List<SarifLocation> related = new ArrayList<>();
    for (RawPlace place : raw.related()) {
      related.add(resolve(place));
    }
    return new Alert(
        kind,
        id,
        kind == Alert.Kind.FAILURE ? SarifLevel.ERROR : level,
        message(raw, rule, component),
        rule.get("helpUri").textOr(""),
        resolve(raw.place()),
        List.copyOf(related));
  }

  private SarifLevel configuredLevel(String id, JsonValue rule) {
    SarifLevel byDefault =
        SarifLevel.named(rule.get("defaultConfiguration").get("level").textOr(""));
    return configuredLevels.getOrDefault(id, requireNonNullElse(byDefault, SarifLevel.WARNING));
  }

  private SarifLocation resolve(RawPlace raw) {
    String uri = raw.uri();
    String baseId = raw.baseId();
    if (uri.isEmpty()) {
      JsonValue listed = artifacts.get(raw.artifact()).get("location");
      uri = listed.get("uri").textOr("");
      baseId = listed.get("uriBaseId").textOr("");
    }
    // A base that the log does not define, such as %SRCROOT%, is taken for the linter's directory.
    for (int i = 0; i < MAX_BASES && !baseId.isEmpty() && isRelative(uri); i++) {
      String base = bases.get(baseId).get("uri").textOr("");
      uri = base + (base.isEmpty() || base.endsWith("/") ? "" : "/") + uri;
      baseId = bases.get(baseId).get("uriBaseId").textOr("");
    }
    return new SarifLocation(uri, raw.startLine(), raw.endLine(), raw.column(), raw.why());
  }

  private static boolean isRelative(String uri) {
    return !uri.isEmpty() && !uri.startsWith("/") && !uri.contains(":/");
  }

  private static String message(RawAlert raw, JsonValue rule, JsonValue component) {
    if (!raw.text().isBlank()) {
      return raw.arguments().isEmpty() ? raw.text() : fill(raw.text(), raw.arguments());
    }
    String id = raw.messageId();
    String global = component.get("globalMessageStrings").get(id).get("text").textOr("");
    String template = rule.get("messageStrings").get(id).get("text").textOr(global);
    if (!template.isBlank()) {
      return fill(template, raw.arguments());
    }
    String summary = rule.get("shortDescription").get("text").textOr(id);
    return (summary + " " + String.join(", ", raw.arguments())).strip();
  }

  /** Put the arguments in place of {0}, {1} and so on. A doubled brace stands for one. */
  private static String fill(String template, List<String> arguments) {
    return Pattern.compile("\\{\\{|}}|\\{(\\d{1,8})}")
        .matcher(template)
        .replaceAll(found -> Matcher.quoteReplacement(filling(found, arguments)));
  }

  private static String filling(MatchResult found, List<String> arguments) {
    if (found.group(1) == null) {
      return found.group().substring(1);
    }
    int index = Integer.parseInt(found.group(1));
    return index < arguments.size() ? arguments.get(index) : found.group();
  }
}
