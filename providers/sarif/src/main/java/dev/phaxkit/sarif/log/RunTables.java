package dev.phaxkit.sarif.log;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.sarif.log.RawAlert.RawPlace;
import dev.phaxkit.sarif.log.RawAlert.Reference;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules, artifacts and base URIs of one run, which its alerts refer to by index or by id. */
final class RunTables {
  private static final String RULES = "rules";
  private static final String NOTIFICATIONS = "notifications";

  /** Base URIs may refer to each other, so a faulty log could send the lookup round for ever. */
  private static final int MAX_BASES = 20;

  /** A rule, or the description of a notification, and the part of the tool that it belongs to. */
  private record Descriptor(int component, String id, JsonValue json) {
    String key() {
      return component + " " + id;
    }
  }

  private final JsonValue artifacts;
  private final JsonValue bases;

  /** The driver, and then the extensions. */
  private final List<JsonValue> components;

  private final Map<String, Descriptor> byIdOrGuid = new HashMap<>();

  /** For each invocation, the levels that it sets, by list and descriptor. */
  private final List<Map<String, AlertLevel>> overrides = new ArrayList<>();

  RunTables(JsonValue run) {
    artifacts = run.get("artifacts");
    bases = run.get("originalUriBaseIds");
    components = run.get("tool").get("extensions").itemsOrNone();
    components.add(0, run.get("tool").get("driver"));
    for (int i = 0; i < components.size(); i++) {
      index(i, RULES);
      index(i, NOTIFICATIONS);
    }
    for (JsonValue invocation : run.get("invocations").itemsOrNone()) {
      Map<String, AlertLevel> levels = new HashMap<>();
      addOverrides(invocation.get("ruleConfigurationOverrides"), RULES, levels);
      addOverrides(invocation.get("notificationConfigurationOverrides"), NOTIFICATIONS, levels);
      overrides.add(levels);
    }
  }

  String toolName() {
    return components.get(0).get("name").textOr("linter");
  }

  Alert result(RawAlert raw) {
    Descriptor rule = find(raw.rule(), RULES);
    AlertLevel level =
        raw.level() != null ? raw.level() : configured(rule, RULES, raw.invocationIndex());
    // ktlint reports a file that does not parse under an empty rule id.
    Alert.Kind kind =
        raw.hasEmptyRuleId() && rule.id().isEmpty() ? Alert.Kind.UNCHECKED : Alert.Kind.RESULT;
    return alert(raw, rule, kind, requireNonNullElse(level, AlertLevel.WARNING));
  }

  Alert notification(RawAlert raw, int invocation, boolean invocationFailed) {
    Descriptor descriptor = find(raw.rule(), NOTIFICATIONS);
    AlertLevel level =
        raw.level() != null ? raw.level() : configured(descriptor, NOTIFICATIONS, invocation);
    // PMD gives no level to the notification about a file that it could not parse.
    if (level == AlertLevel.ERROR
        || (level == null && (invocationFailed || raw.place().namesAFile()))) {
      return alert(raw, descriptor, Alert.Kind.FAILURE, AlertLevel.ERROR);
    }
    return alert(raw, descriptor, Alert.Kind.REMARK, requireNonNullElse(level, AlertLevel.WARNING));
  }

  private Alert alert(RawAlert raw, Descriptor rule, Alert.Kind kind, AlertLevel level) {
    List<AlertPlace> related = new ArrayList<>();
    for (RawPlace place : raw.related()) {
      related.add(resolve(place));
    }
    return new Alert(
        kind,
        !raw.rule().id().isEmpty() ? raw.rule().id() : rule.id().isEmpty() ? toolName() : rule.id(),
        level,
        message(raw, rule.json(), components.get(rule.component())),
        rule.json().get("helpUri").textOr(""),
        resolve(raw.place()),
        List.copyOf(related));
  }

  private void index(int component, String list) {
    for (JsonValue json : components.get(component).get(list).itemsOrNone()) {
      Descriptor descriptor = new Descriptor(component, json.get("id").textOr(""), json);
      for (String name : List.of(descriptor.id(), json.get("guid").textOr(""))) {
        if (!name.isEmpty()) {
          byIdOrGuid.putIfAbsent(list + component + " " + name, descriptor);
          byIdOrGuid.putIfAbsent(list + " " + name, descriptor);
        }
      }
    }
  }

  private void addOverrides(JsonValue given, String list, Map<String, AlertLevel> levels) {
    for (JsonValue override : given.itemsOrNone()) {
      AlertLevel level = AlertLevel.named(override.get("configuration").get("level").textOr(""));
      if (level != null) {
        levels.put(
            list + find(Reference.of(override.get("descriptor"), "", -1), list).key(), level);
      }
    }
  }

  private Descriptor find(Reference reference, String list) {
    int component =
        reference.extensionIndex() + 1 < components.size()
            ? Math.max(0, reference.extensionIndex() + 1)
            : 0;
    for (int i = 0; !reference.componentGuid().isEmpty() && i < components.size(); i++) {
      if (components.get(i).get("guid").textOr("").equalsIgnoreCase(reference.componentGuid())) {
        component = i;
      }
    }
    JsonValue indexed = components.get(component).get(list).get(reference.index());
    if (indexed.isPresent()) {
      return new Descriptor(component, indexed.get("id").textOr(reference.id()), indexed);
    }
    // A result's id may be its rule's with one more part, as in "CA5350/md5".
    String id = reference.id();
    for (String name :
        List.of(reference.guid(), id, id.substring(0, Math.max(0, id.lastIndexOf('/'))))) {
      Descriptor named =
          byIdOrGuid.getOrDefault(list + component + " " + name, byIdOrGuid.get(list + " " + name));
      if (named != null) {
        return named;
      }
    }
    return new Descriptor(component, id, JsonValue.ABSENT);
  }

  /** Return the level that an invocation, or else the descriptor, sets. */
  private @Nullable AlertLevel configured(Descriptor descriptor, String list, int invocation) {
    AlertLevel usual =
        AlertLevel.named(descriptor.json().get("defaultConfiguration").get("level").textOr(""));
    AlertLevel highest = null;
    // A result that names no invocation may come from any, so it gets the highest of their levels.
    for (int i = 0; i < overrides.size(); i++) {
      AlertLevel level = overrides.get(i).getOrDefault(list + descriptor.key(), usual);
      if ((invocation < 0 || i == invocation)
          && level != null
          && (highest == null || level.compareTo(highest) > 0)) {
        highest = level;
      }
    }
    return highest == null ? usual : highest;
  }

  private AlertPlace resolve(RawPlace raw) {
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
    return new AlertPlace(uri, raw.startLine(), raw.endLine(), raw.column(), raw.why());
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
