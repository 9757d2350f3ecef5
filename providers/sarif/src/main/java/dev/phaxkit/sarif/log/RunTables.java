package dev.phaxkit.sarif.log;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.sarif.log.RawAlert.RawPlace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules, artifacts and base URIs of one run, which its alerts refer to by index or by id. */
final class RunTables {
  /** Base URIs may refer to each other, so a faulty log could send the lookup round for ever. */
  private static final int MAX_BASES = 20;

  private final Branch tool;
  private final Branch artifacts;
  private final Branch bases;
  private final Map<String, Branch> rulesById = new HashMap<>();
  private final Map<String, SarifLevel> configuredLevels = new HashMap<>();

  RunTables(Branch tool, Branch artifacts, Branch bases, Branch invocations) {
    this.tool = tool;
    this.artifacts = artifacts;
    this.bases = bases;
    List<Branch> components = tool.get("extensions").items();
    components.add(0, tool.get("driver"));
    for (Branch component : components) {
      for (Branch rule : component.get("rules").items()) {
        rulesById.putIfAbsent(rule.get("id").text(), rule);
      }
    }
    for (Branch override : invocations.get(0).get("ruleConfigurationOverrides").items()) {
      Branch descriptor = override.get("descriptor");
      Branch indexed = tool.get("driver").get("rules").get(descriptor.get("index").numberOr(-1));
      SarifLevel level = SarifLevel.named(override.get("configuration").get("level").text());
      if (level != null) {
        configuredLevels.put(descriptor.get("id").textOr(indexed.get("id").text()), level);
      }
    }
  }

  String toolName() {
    return tool.get("driver").get("name").textOr("linter");
  }

  Alert resolve(RawAlert raw, Alert.Kind kind) {
    Branch component =
        raw.extensionIndex() < 0
            ? tool.get("driver")
            : tool.get("extensions").get(raw.extensionIndex());
    Branch rule = component.get("rules").get(raw.ruleIndex());
    if (!rule.isObject()) {
      rule = rulesById.getOrDefault(raw.ruleId(), Branch.EMPTY);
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
        rule.get("helpUri").text(),
        resolve(raw.place()),
        List.copyOf(related));
  }

  private SarifLevel configuredLevel(String id, Branch rule) {
    SarifLevel byDefault = SarifLevel.named(rule.get("defaultConfiguration").get("level").text());
    return configuredLevels.getOrDefault(id, requireNonNullElse(byDefault, SarifLevel.WARNING));
  }

  private SarifLocation resolve(RawPlace raw) {
    String uri = raw.uri();
    String baseId = raw.baseId();
    if (uri.isEmpty()) {
      Branch listed = artifacts.get(raw.artifact()).get("location");
      uri = listed.get("uri").text();
      baseId = listed.get("uriBaseId").text();
    }
    // A base that the log does not define, such as %SRCROOT%, is taken for the linter's directory.
    for (int i = 0; i < MAX_BASES && !baseId.isEmpty() && isRelative(uri); i++) {
      String base = bases.get(baseId).get("uri").text();
      uri = base + (base.isEmpty() || base.endsWith("/") ? "" : "/") + uri;
      baseId = bases.get(baseId).get("uriBaseId").text();
    }
    return new SarifLocation(uri, raw.startLine(), raw.endLine(), raw.column(), raw.why());
  }

  private static boolean isRelative(String uri) {
    return !uri.isEmpty() && !uri.startsWith("/") && !uri.contains(":/");
  }

  private static String message(RawAlert raw, Branch rule, Branch component) {
    if (!raw.text().isBlank()) {
      return raw.arguments().isEmpty() ? raw.text() : fill(raw.text(), raw.arguments());
    }
    String id = raw.messageId();
    String global = component.get("globalMessageStrings").get(id).get("text").text();
    String template = rule.get("messageStrings").get(id).get("text").textOr(global);
    if (!template.isBlank()) {
      return fill(template, raw.arguments());
    }
    String summary = rule.get("shortDescription").get("text").textOr(id);
    return (summary + " " + String.join(", ", raw.arguments())).strip();
  }

  /** Put the arguments in place of {0}, {1} and so on. A doubled brace stands for one. */
  private static String fill(String template, List<String> arguments) {
    StringBuilder text = new StringBuilder();
    int next = 0;
    while (next < template.length()) {
      char c = template.charAt(next++);
      int end = next;
      while (c == '{' && end < template.length() && Character.isDigit(template.charAt(end))) {
        end++;
      }
      boolean isPlaceholder = end > next && end - next < 9 && template.startsWith("}", end);
      int index = isPlaceholder ? Integer.parseInt(template, next, end, 10) : Integer.MAX_VALUE;
      if (index < arguments.size()) {
        text.append(arguments.get(index));
        next = end + 1;
      } else {
        text.append(c);
        boolean doubled =
            (c == '{' || c == '}') && next < template.length() && template.charAt(next) == c;
        next += doubled ? 1 : 0;
      }
    }
    return text.toString();
  }
}
