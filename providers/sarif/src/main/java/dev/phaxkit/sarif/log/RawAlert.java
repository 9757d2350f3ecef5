package dev.phaxkit.sarif.log;

import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result or notification as it was read. Its indexes cannot be looked up yet, because a run may
 * list its rules and artifacts after its results, as ruff's does. An absent index is -1.
 */
record RawAlert(
    Reference rule,
    boolean hasEmptyRuleId,
    int invocationIndex,
    @Nullable AlertLevel level,
    String text,
    String messageId,
    List<String> arguments,
    RawPlace place,
    List<RawPlace> related) {

  /** How a rule, or the description of a notification, is referred to. */
  record Reference(String id, int index, String guid, int extensionIndex, String componentGuid) {
    static Reference of(JsonValue reference, String id, int index) {
      return new Reference(
          id.isEmpty() ? reference.get("id").textOr("") : id,
          index < 0 ? reference.get("index").integerOr(-1) : index,
          reference.get("guid").textOr(""),
          reference.get("toolComponent").get("index").integerOr(-1),
          reference.get("toolComponent").get("guid").textOr(""));
    }
  }

  /** A location as it was read. */
  record RawPlace(
      String uri, String baseId, int artifact, int startLine, int endLine, int column, String why) {
    static RawPlace of(JsonValue location, LintLog log) {
      JsonValue file = location.get("physicalLocation").get("artifactLocation");
      JsonValue region = location.get("physicalLocation").get("region");
      int start = Math.max(0, region.get("startLine").integerOr(0));
      return new RawPlace(
          log.shared(file.get("uri").textOr("")),
          log.shared(file.get("uriBaseId").textOr("")),
          file.get("index").integerOr(-1),
          start,
          Math.max(start, region.get("endLine").integerOr(start)),
          region.get("startColumn").integerOr(1),
          location.get("message").get("text").textOr(""));
    }

    boolean namesAFile() {
      return !uri.isEmpty() || artifact >= 0;
    }
  }

  static RawAlert of(JsonValue alert, LintLog log) {
    JsonValue rule = alert.get(alert.get("rule").isPresent() ? "rule" : "descriptor");
    String id = alert.get("ruleId").textOr(alert.get("associatedRule").get("id").textOr(""));
    JsonValue message = alert.get("message");
    List<String> arguments = new ArrayList<>();
    for (JsonValue argument : message.get("arguments").itemsOrNone()) {
      arguments.add(argument.textOr(""));
    }
    List<RawPlace> places = new ArrayList<>();
    addPlaces(alert.get("locations"), places, log);
    RawPlace first = places.isEmpty() ? RawPlace.of(JsonValue.ABSENT, log) : places.remove(0);
    addPlaces(alert.get("relatedLocations"), places, log);
    return new RawAlert(
        Reference.of(rule, log.shared(id), alert.get("ruleIndex").integerOr(-1)),
        alert.get("ruleId").isPresent() && id.isEmpty(),
        alert.get("provenance").get("invocationIndex").integerOr(-1),
        AlertLevel.named(alert.get("level").textOr("")),
        message
            .get("text")
            .textOr(
                message.get("markdown").textOr(alert.get("exception").get("message").textOr(""))),
        message.get("id").textOr(""),
        List.copyOf(arguments),
        first,
        List.copyOf(places));
  }

  /** Tell whether a result is a problem that is still there and that nobody has waived. */
  static boolean isLive(JsonValue result) {
    String kind = result.get("kind").textOr("");
    if (kind.equals("pass") || kind.equals("informational") || kind.equals("notApplicable")) {
      return false;
    }
    for (JsonValue suppression : result.get("suppressions").itemsOrNone()) {
      if (suppression.isPresent()
          && suppression.get("status").textOr("accepted").equals("accepted")) {
        return false;
      }
    }
    return !result.get("baselineState").textOr("").equals("absent");
  }

  private static void addPlaces(JsonValue locations, List<RawPlace> places, LintLog log) {
    for (JsonValue location : locations.itemsOrNone()) {
      RawPlace place = RawPlace.of(location, log);
      if (place.namesAFile()) {
        places.add(place);
      }
    }
  }
}
