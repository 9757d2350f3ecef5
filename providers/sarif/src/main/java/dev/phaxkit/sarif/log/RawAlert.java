package dev.phaxkit.sarif.log;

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
    static RawPlace of(Branch location) {
      Branch file = location.get("physicalLocation").get("artifactLocation");
      Branch region = location.get("physicalLocation").get("region");
      int start = Math.max(0, region.get("startLine").numberOr(0));
      return new RawPlace(
          file.get("uri").text(),
          file.get("uriBaseId").text(),
          file.get("index").numberOr(-1),
          start,
          Math.max(start, region.get("endLine").numberOr(start)),
          region.get("startColumn").numberOr(1),
          location.get("message").get("text").text());
    }

    boolean namesAFile() {
      return !uri.isEmpty() || artifact >= 0;
    }
  }

  static RawAlert of(Branch alert) {
    Branch rule = alert.get(alert.get("rule").isObject() ? "rule" : "associatedRule");
    Branch message = alert.get("message");
    List<String> arguments = new ArrayList<>();
    for (Branch argument : message.get("arguments").items()) {
      arguments.add(argument.text());
    }
    List<RawPlace> places = new ArrayList<>();
    addPlaces(alert.get("locations"), places);
    RawPlace first = places.isEmpty() ? RawPlace.of(Branch.EMPTY) : places.remove(0);
    addPlaces(alert.get("relatedLocations"), places);
    return new RawAlert(
        alert.get("ruleId").textOr(rule.get("id").textOr(alert.get("descriptor").get("id").text())),
        alert.get("ruleIndex").numberOr(rule.get("index").numberOr(-1)),
        rule.get("toolComponent").get("index").numberOr(-1),
        SarifLevel.named(alert.get("level").text()),
        message
            .get("text")
            .textOr(message.get("markdown").textOr(alert.get("exception").get("message").text())),
        message.get("id").text(),
        List.copyOf(arguments),
        first,
        List.copyOf(places));
  }

  /** Tell whether a result is a problem that is still there and that nobody has waived. */
  static boolean isLive(Branch result) {
    String kind = result.get("kind").text();
    if (kind.equals("pass") || kind.equals("informational") || kind.equals("notApplicable")) {
      return false;
    }
    for (Branch suppression : result.get("suppressions").items()) {
      if (suppression.isObject()
          && suppression.get("status").textOr("accepted").equals("accepted")) {
        return false;
      }
    }
    return !result.get("baselineState").text().equals("absent");
  }

  private static void addPlaces(Branch locations, List<RawPlace> places) {
    for (Branch location : locations.items()) {
      RawPlace place = RawPlace.of(location);
      if (place.namesAFile()) {
        places.add(place);
      }
    }
  }
}
