package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Read one fixture file. */
final class FixtureReader {
  private static final String SLUG = "[a-z0-9]+(-[a-z0-9]+)*";

  private FixtureReader() {}

  static Templates templates(String name, String text) {
    return read(name, Yaml.parse(name, text), file -> header(file, Templates.NONE));
  }

  static List<RuleFixtures> rules(String name, String text, Templates shared) {
    Function<Fields, List<Draft>> reader =
        file -> {
          Templates templates = header(file, shared);
          Object common = file.find("each").map(FixtureReader::mapping).orElse(Map.of());
          List<Draft> drafts = new ArrayList<>();
          named(file.get("rules"), SLUG + "(/" + SLUG + ")+")
              .forEach((id, rule) -> drafts.add(rule.object(r -> draft(id, r, common, templates))));
          return drafts;
        };
    return read(name, Yaml.parse(name, text), reader).stream().map(d -> d.finish(name)).toList();
  }

  /** Read an object whose keys must match a pattern. */
  static Map<String, Node> named(Node object, String pattern) {
    Map<String, Node> entries = object.object(fields -> fields.each(node -> node));
    entries.forEach(
        (key, node) -> {
          if (!key.matches(pattern)) {
            node.refuse("its name must match " + pattern);
          }
        });
    return entries;
  }

  private static Templates header(Fields file, Templates shared) {
    file.get("version").integer(1, 1);
    return shared.with(
        file.find("templates")
            .map(all -> all.object(each -> each.each(FixtureReader::mapping)))
            .orElse(Map.of()));
  }

  private static Draft draft(String id, Fields rule, Object common, Templates templates) {
    Object each = rule.find("each").map(FixtureReader::mapping).orElse(Map.of());
    String exclusion = rule.find("exclusion").map(Node::text).orElse("");
    Map<String, List<Object>> cases = new LinkedHashMap<>();
    if (exclusion.isEmpty()) {
      named(rule.get("cases"), SLUG)
          .forEach((name, own) -> cases.put(id + "/" + name, List.of(common, each, mapping(own))));
    }
    return new Draft(
        new HostRule(
            id, rule.get("level").constant(Level.values()), rule.text("statement"), exclusion),
        cases,
        rule.find("broken").map(host -> host.object(BrokenHost::read)),
        templates);
  }

  private static Object mapping(Node node) {
    return node.object(fields -> fields.each(Node::raw));
  }

  private static <T> T read(String where, Object json, Function<Fields, T> reader) {
    Reading<T> reading = Reading.of(json, UnknownKeys.REFUSED, root -> root.object(reader));
    return reading
        .value()
        .orElseThrow(() -> new CannotTestException(where + ": " + reading.problems().get(0)));
  }

  private record Draft(
      HostRule rule,
      Map<String, List<Object>> cases,
      Optional<BrokenHost> broken,
      Templates templates) {
    RuleFixtures finish(String file) {
      List<Fixture> fixtures = new ArrayList<>();
      cases.forEach(
          (id, layers) -> {
            String where = file + ": " + id;
            Object whole = Variables.expand(where, templates.merge(where, layers));
            fixtures.add(read(where, whole, fields -> Fixture.read(id, fields)));
          });
      return new RuleFixtures(rule, List.copyOf(fixtures), broken);
    }
  }
}
