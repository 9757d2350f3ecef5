package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One host case, with its templates and variables resolved.
 *
 * @param waits whether it sits through a provider's time limit
 * @param files by path from the repository's root, or from {@code ~/}
 * @param providers the replies of each stand-in program, of which the last repeats
 * @param agent the sh script of every turn of a stand-in agent
 * @param setup sh that runs after the files are committed
 */
record Fixture(
    String id,
    Releases releases,
    boolean waits,
    Map<String, String> files,
    Map<String, List<StandInReply>> providers,
    String agent,
    String setup,
    List<FixtureStep> steps) {
  static final String PROGRAM_NAME = "[A-Za-z0-9_][A-Za-z0-9_.-]*";
  private static final String INSIDE = "(?s)(?!/)(?!(.*/)?\\.\\.(/|$)).*[^/]";

  static Fixture read(String id, Fields fixture) {
    Map<String, String> files = new LinkedHashMap<>();
    fixture.find("config").ifPresent(n -> files.put("phax.json", content(n)));
    fixture.find("homeConfig").ifPresent(n -> files.put("~/.phax/config.json", content(n)));
    fixture.find("localConfig").ifPresent(n -> files.put("phax.local.json", content(n)));
    named(fixture, "files", INSIDE).forEach((path, n) -> files.put(path, content(n)));
    Map<String, List<StandInReply>> providers = new LinkedHashMap<>();
    named(fixture, "providers", PROGRAM_NAME)
        .forEach((name, replies) -> providers.put(name, StandInReply.readAll(replies)));
    List<FixtureStep> steps = new ArrayList<>(List.of(FixtureStep.read(fixture)));
    fixture
        .find("then")
        .ifPresent(then -> steps.addAll(then.list(n -> n.object(FixtureStep::read))));
    return new Fixture(
        id,
        fixture.find("releases").map(n -> n.object(Releases::read)).orElse(Releases.ALL),
        fixture.find("waits").map(Node::bool).orElse(false),
        files,
        providers,
        fixture.find("agent").map(Node::string).orElse(""),
        fixture.find("setup").map(Node::string).orElse(""),
        steps);
  }

  static Map<String, Node> named(Fields owner, String key, String pattern) {
    return owner.find(key).map(node -> FixtureReader.named(node, pattern)).orElse(Map.of());
  }

  private static String content(Node file) {
    return file.raw() instanceof String text ? text : Json.pretty(file.raw());
  }
}
