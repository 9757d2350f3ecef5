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
    String ruleId,
    int ruleIndex,
    int extensionIndex,
    @Nullable SarifLevel level,
    String text,
    String messageId,
    List<String> arguments,
    RawPlace place,
    List<RawPlace> related) {

  /** A location as it was read. */
  record RawPlace(
      String uri, String baseId, int artifact, int startLine, int endLine, int column, String why) {
    static RawPlace of(JsonValue location) {
      JsonValue file = location.get("physicalLocation").get("artifactLocation");
      JsonValue region = location.get("physicalLocation").get("region");
      int start = Math.max(0, region.get("startLine").integerOr(0));
      return new RawPlace(
          file.get("uri").textOr(""),
          file.get("uriBaseId").textOr(""),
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

  static RawAlert of(JsonValue alert) {
    JsonValue rule = alert.get(alert.get("rule").isPresent() ? "rule" : "associatedRule");
    JsonValue message = alert.get("message");
    List<String> arguments = new ArrayList<>();
    for (JsonValue argument : message.get("arguments").itemsOrNone()) {
      arguments.add(argument.textOr(""));
    }
    List<RawPlace> places = new ArrayList<>();
    addPlaces(alert.get("locations"), places);
    RawPlace first = places.isEmpty() ? RawPlace.of(JsonValue.ABSENT) : places.remove(0);
    addPlaces(alert.get("relatedLocations"), places);
    return new RawAlert(
        alert
            .get("ruleId")
            .textOr(rule.get("id").textOr(alert.get("descriptor").get("id").textOr(""))),
        alert.get("ruleIndex").integerOr(rule.get("index").integerOr(-1)),
        rule.get("toolComponent").get("index").integerOr(-1),
        SarifLevel.named(alert.get("level").textOr("")),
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

  private static void addPlaces(JsonValue locations, List<RawPlace> places) {
    for (JsonValue location : locations.itemsOrNone()) {
      RawPlace place = RawPlace.of(location);
      if (place.namesAFile()) {
        places.add(place);
      }
    }
  }
}
